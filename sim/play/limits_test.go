package play_test

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"ticklab/sim/clock"
	"ticklab/sim/display"
	"ticklab/sim/internal/scenes"
	"ticklab/sim/loop"
	"ticklab/sim/play"
	"ticklab/sim/scene"
	"ticklab/sim/setting"
)

// ends returns the settings that matter to a scene and a loop, each at each end of its range.
func ends(s scene.Kind, l loop.Kind) (pairs []string) {
	for _, each := range slices.Concat(clock.Settings(), l.Settings, s.Settings, []*setting.Setting{clock.Seed}) {
		for _, o := range each.Options {
			pairs = append(pairs, each.Name+"="+o.Name)
		}
		if each.Options == nil {
			for _, value := range slices.Compact([]float64{each.Min, max(each.Min, each.Least, 1e-6), each.Max}) {
				pairs = append(pairs, each.Name+"="+setting.Format(value))
			}
		}
	}
	return pairs
}

// survive plays some quick frames and some very slow ones, and checks all that the
// page would show.
func survive(t rapid.TB, list *display.List, query string) {
	defer func() {
		if problem := recover(); problem != nil {
			t.Fatalf("%s: %v", query, problem)
		}
	}()
	p, now := play.New(experiment(query)), time.Duration(0)
	p.Do(play.Play)
	for _, gap := range []time.Duration{0, 17, 17, 0, 900, 1300, 17} {
		now += gap * ms
		if work := p.Frame(now) + p.Ring(now+5*ms); work < 0 || work > play.MaxWork {
			t.Fatalf("%s: %v of work", query, work)
		}
	}
	p.Draw(list, 500, 130)
	_, err := json.Marshal(p.Report())
	text := fmt.Sprint(p.State().Readouts)
	if err != nil || strings.Contains(text, "NaN") || strings.Contains(text, "Inf") ||
		slices.ContainsFunc(list.Data(), func(x float32) bool { return !(math.Abs(float64(x)) <= math.MaxFloat32) }) {
		t.Fatalf("%s: something is not finite: %v, %s", query, err, text)
	}
}

func TestEverySettingAtEachEndInEverySceneAndLoop(t *testing.T) {
	var list display.List
	for i, s := range scenes.Kinds() {
		for j, l := range loop.Kinds() {
			if testing.Short() && (i+j)%6 != 0 {
				continue // which still leaves every scene and every loop
			}
			for _, pair := range ends(s, l) {
				survive(t, &list, "scene="+s.Name+"&loop="+l.Name+"&"+pair)
			}
		}
	}
}

func TestCombinationsOfEnds(t *testing.T) {
	var list display.List
	rapid.Check(t, func(t *rapid.T) {
		for range 20 {
			s, l := rapid.SampledFrom(scenes.Kinds()).Draw(t, "scene"), rapid.SampledFrom(loop.Kinds()).Draw(t, "loop")
			pairs := rapid.SliceOfN(rapid.SampledFrom(append(ends(s, l), "clock=real")), 2, 16).Draw(t, "settings")
			survive(t, &list, "scene="+s.Name+"&loop="+l.Name+"&"+strings.Join(pairs, "&"))
		}
	})
}
