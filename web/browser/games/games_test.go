package games

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"time"

	"ticklab/sim/check"
	"ticklab/sim/link"
	"ticklab/sim/webgame"
	"ticklab/web"
	"ticklab/web/internal/headless"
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

func (p play) try(t testing.TB, patience time.Duration) (*webgame.Trial, error) {
	t.Helper()
	query, err := link.ParseQuery(p.machines)
	must(t, err)
	plan := webgame.Plan{Watches: p.watches, Tolerance: check.Tolerance}
	plan.Machines, _ = webgame.Machines(query)
	for _, key := range p.keys {
		inputs, err := webgame.ParsePress(key)
		must(t, err)
		plan.Inputs = append(plan.Inputs, inputs...)
	}
	for _, click := range p.clicks {
		inputs, err := webgame.ParseClick(click)
		must(t, err)
		plan.Inputs = append(plan.Inputs, inputs...)
	}
	trial := webgame.NewTrial(plan)
	done := 0.0
	err = web.Check(t.Context(), p.game, trial, time.Duration(p.seconds*float64(time.Second)), patience, func(now float64) {
		if now < done || now > 1 {
			t.Errorf("the progress went from %v to %v", done, now)
		}
		done = now
	})
	if errors.Is(err, headless.ErrNoBrowser) {
		skipOutsideCI(t, err)
	}
	if err == nil {
		err = trial.Failure()
	}
	return trial, err
}

// result plays a game that must run.
func (p play) result(t testing.TB) check.Result {
	t.Helper()
	trial, err := p.try(t, patience)
	must(t, err)
	for _, name := range p.watches {
		must(t, trial.WatchFailure(name))
	}
	return trial.Result()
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

func kinds(result check.Result) string {
	var all []string
	for _, f := range result.Findings {
		all = append(all, f.Kind)
	}
	return strings.Join(all, " ")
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
