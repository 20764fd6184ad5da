package games

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"os"
	"testing"
	"time"

	"ticklab/sim/check"
	"ticklab/sim/check/game"
	"ticklab/sim/link"
	"ticklab/web/game/headless"
)

// patience is long because machines are noisy; no test passes or fails by speed.
const patience = 2 * time.Minute

// play is one check of a game.
type play struct {
	game, machines string
	seconds        float64
	watches, keys  []string
	clicks         []string
}

func (p play) try(t testing.TB, patience time.Duration) (check.Result, error) {
	t.Helper()
	query, err := link.ParseQuery(p.machines)
	must(t, err)
	plan := game.Plan{Watches: p.watches, Tolerance: check.Tolerance, Length: time.Duration(p.seconds * float64(time.Second))}
	plan.Machines, _ = game.Machines(query)
	for _, key := range p.keys {
		inputs, err := game.ParsePress(key)
		must(t, err)
		plan.Inputs = append(plan.Inputs, inputs...)
	}
	for _, click := range p.clicks {
		inputs, err := game.ParseClick(click)
		must(t, err)
		plan.Inputs = append(plan.Inputs, inputs...)
	}
	done := 0.0
	outcome, err := headless.Play{Game: p.game, Patience: patience, Progress: func(now float64) {
		if now < done || now > 1 {
			t.Errorf("the progress went from %v to %v", done, now)
		}
		done = now
	}}.Run(t.Context(), plan)
	if errors.Is(err, headless.ErrNoBrowser) {
		skipOutsideCI(t, err)
	}
	return outcome.Result, err
}

// result plays a game that must run.
func (p play) result(t testing.TB) check.Result {
	t.Helper()
	result, err := p.try(t, patience)
	must(t, err)
	return result
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func skipOutsideCI(t testing.TB, why error) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatal(why)
	}
	t.Skip(why)
}

// developmentServer serves testdata, and the npm packages under /npm/.
func developmentServer(t testing.TB) string {
	mux := http.NewServeMux()
	mux.Handle("/", http.FileServer(http.Dir("testdata")))
	mux.Handle("/npm/", http.StripPrefix("/npm/", http.FileServer(http.Dir("../../node_modules"))))
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	return server.URL
}
