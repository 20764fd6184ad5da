package gallery

import (
	"testing"

	"ticklab/app/internal/pagetest"
	"ticklab/sim/example"
)

func TestEveryExampleHasAPictureOfItsOwn(t *testing.T) {
	pagetest.Visit(t, "", func(r *pagetest.Reader) {
		r.Press("Examples")
		pictures := map[string]bool{}
		for _, thumb := range r.Find(".thumb") {
			pictures[thumb.Child("img").Attrs["src"]] = true
		}
		if len(pictures) != len(example.All()) {
			t.Errorf("%d pictures for %d examples", len(pictures), len(example.All()))
		}
	}, Add)
}

func TestAnExampleOpensWithItsNoteAndTheReadersTheme(t *testing.T) {
	x := example.All()[1]
	pagetest.Visit(t, "theme=dark", func(r *pagetest.Reader) {
		r.Press("Examples")
		r.Press(x.Title)
		if r.Address != x.Link+"&theme=dark" {
			t.Errorf("the address is %s", r.Address)
		}
		r.Sees(x.Text, "!"+example.All()[0].Title)
		r.Enter("#set-scene", "tower")
		r.Sees("!" + x.Text)
	}, Add)
}
