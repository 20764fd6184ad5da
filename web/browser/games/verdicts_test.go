package games

import (
	"flag"
	"os"
	"path/filepath"
	"testing"

	"ticklab/sim/check"
	"ticklab/sim/check/specimen"
)

var (
	specimens = flag.Int("specimens", 6, "how many generated games to check")
	first     = flag.Int("first", 0, "the number of the first")
)

func TestVerdictsOnGames(t *testing.T) {
	page := filepath.Join(t.TempDir(), "index.html")
	counts, err := specimen.Measure(specimen.Games, *first, *first+*specimens, func(s specimen.Specimen) (check.Result, error) {
		must(t, os.WriteFile(page, []byte(s.Code), 0o644))
		return play{game: page, seconds: 5}.try(t, patience)
	})
	must(t, err)
	for _, wrong := range counts.Wrong {
		t.Log(wrong)
	}
	t.Log(counts)
	if shortfall := counts.Shortfall(); shortfall != "" {
		t.Error(shortfall)
	}
}
