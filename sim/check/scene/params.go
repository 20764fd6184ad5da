package scene

import (
	"slices"
	"strings"

	"ticklab/sim/check"
	"ticklab/sim/link"
	"ticklab/sim/script"
)

// checkEachGame checks the scene under each lane's params in turn, with the same in all lanes.
// Lanes with different params play different games, which need not agree. The worst result stands.
func checkEachGame(engine script.Engine, e link.Experiment, o check.Options) (worst check.Result, err error) {
	work := &progress{report: o.Progress}
	var games []string
	for _, lane := range e.Lanes() {
		game := paramsOf(e, lane)
		if slices.Contains(games, game) {
			continue
		}
		games = append(games, game)
		result, err := checkGame(engine, e.SharingParamsOf(lane), o, work)
		if err != nil {
			return check.Result{}, err
		}
		if game != "" && result.Verdict != check.Same {
			result.Remarks = append(result.Remarks, "This is with "+game+", as in lane "+lane+".")
		}
		if result.Failed() {
			return result, nil
		}
		if len(games) == 1 || worst.Verdict == check.Same && result.Verdict != check.Same {
			worst = result
		}
	}
	if len(games) > 1 && worst.Verdict == check.Same {
		worst.Remarks = append(worst.Remarks, "It was checked with "+strings.Join(games, ", and with ")+".")
	}
	return worst, nil
}

// paramsOf spells a lane's values of the params in which some lanes differ.
func paramsOf(e link.Experiment, lane string) string {
	var pairs []string
	for _, s := range e.Scene().Settings {
		value := e.Get(lane, s.Name)
		if slices.ContainsFunc(e.Lanes(), func(other string) bool { return e.Get(other, s.Name) != value }) {
			pairs = append(pairs, s.Name+"="+value)
		}
	}
	return strings.Join(pairs, " ")
}
