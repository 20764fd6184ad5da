package sweeping

import (
	"runtime"
	"testing"

	"ticklab/app/internal/pagetest"
	"ticklab/sim/link"
)

func TestTheSuggestedAxesSuitTheLoopAndTheScene(t *testing.T) {
	for query, want := range map[string][2]string{
		"loop=variable":          {"hz", "speed"},
		"loop=fixed":             {"rate", "speed"},
		"loop=locked":            {"rate", "speed"},
		"loop=locked&scene=race": {"hz", "none"},
		"loop=timer&scene=race":  {"rate", "none"},
	} {
		pagetest.Visit(t, query, func(r *pagetest.Reader) {
			r.Press("Look closer")
			if got := [2]string{r.First("#sweep-x").Value(), r.First("#sweep-y").Value()}; got != want {
				t.Errorf("%s: got %v, want %v", query, got, want)
			}
		}, Add)
	}
}

func TestASweepIsRunAndShown(t *testing.T) {
	pagetest.Visit(t, "loop=variable", func(r *pagetest.Reader) {
		r.Press("Look closer")
		r.Enter("#sweep-x-values", "20,60")
		r.Enter("#sweep-y", "none")
		r.Enter("#sweep-seconds", "2,5 s")
		r.Press("Run sweep")
		r.Press("Table")
		r.Sees("2 runs done.", "2.5 s runs", " (56)", "60 0 (0)")
	}, Add)
}

func TestBadValuesAreRefusedWithTheirReason(t *testing.T) {
	pagetest.Visit(t, "loop=variable", func(r *pagetest.Reader) {
		r.Press("Look closer")
		r.Enter("#sweep-x-values", "30,5000")
		r.Press("Run sweep")
		r.Sees(`Cannot sweep: hz: "5000" is outside 1–1000 Hz.`, "!using")
	}, Add)
}

func TestASweepIsInTheLinkAndRunsFromIt(t *testing.T) {
	var address string
	pagetest.Visit(t, "b.view=sweep", func(r *pagetest.Reader) {
		r.Enter("#sweep-x-values", "20,60")
		r.Enter("#sweep-y-values", "900")
		r.Press("Run sweep")
		r.Enter("#sweep-measure", "steps")
		r.Press("Table")
		address = r.Address
	}, Add)
	for _, query := range []string{address, address + "&embed=1"} {
		pagetest.Visit(t, query, func(r *pagetest.Reader) { r.Sees("900 20 200 60 600") }, Add)
	}
}

func TestAChartOfOtherSettingsSaysSo(t *testing.T) {
	const stale = "The settings have changed since this sweep."
	pagetest.Visit(t, "view=sweep&vary=hz=20,60&chart=table", func(r *pagetest.Reader) {
		r.Sees(" (56)", "!"+stale)
		r.Page.Set(link.All, "hz", "144") // which the sweep varies
		r.Page.Set("b", "rate", "10")
		r.Sees("!" + stale)
		r.Page.Set(link.All, "speed", "2000")
		r.Sees(" (56)", stale)
		r.Press("Run it again")
		r.Sees(" (80)", "!"+stale)
		r.Press("Lane B")
		r.Sees(stale)
		r.Press("Lane A")
		r.Raise(".sweep-table-runs", "click", map[string]any{"id": cellID + "0"})
		r.Sees(" (80)", "!"+stale)
		if e := r.Player().Experiment(); e.Get("a", "hz") != "20" || e.Get(link.All, "vary") != "hz=20,60" {
			r.Errorf("the point opened %s", e)
		}
	}, Add)
}

func TestAFigureFollowsItsControls(t *testing.T) {
	pagetest.Visit(t, "embed=1&view=sweep&vary=hz=20,60&chart=table&controls=speed", func(r *pagetest.Reader) {
		r.Sees(" (56)", "!Run sweep")
		r.Enter("#set-speed", "2000")
		r.Sees(" (80)", "!have changed")
	}, Add)
}

func TestASweepThatWasCutShortSaysSoAndCanBeFinished(t *testing.T) {
	pagetest.Visit(t, "embed=1&view=sweep&vary=seed=1:70:70&against=hz=10:70:35&sweeptime=20", func(r *pagetest.Reader) {
		r.Sees("This sweep stopped after", "of 2450 runs")
		r.Press("Finish it")
		r.Sees("!stopped after")
	}, Add)
}

func TestLeavingTheTabOnlySuspendsASweep(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1)) // as in the page, so that the sweep waits for its turn
	pagetest.Visit(t, "view=sweep&chart=table", func(r *pagetest.Reader) {
		r.Page.Set(link.All, "vary", "hz=20,60")
		r.Page.Inspect("lanes", link.All)
		r.Press("Look closer")
		r.Sees(" (56)", " (0)", "!stopped after")
	}, Add)
}

func TestALinksBadSweepIsExplained(t *testing.T) {
	for query, want := range map[string]string{"vary=colour=1,2": `"colour" is not a setting of this lane`, "vary=hz=20,30&plot=joy": `"joy" is not a number of this sweep`} {
		pagetest.Visit(t, "embed=1&view=sweep&"+query, func(r *pagetest.Reader) { r.Sees(want) }, Add)
	}
}
