package sim

import (
	"fmt"
	"maps"

	"ticklab/sim/scene"
)

// Report is the totals of a run. Its JSON form is what "ticklab run --json"
// prints and what window.ticklab returns.
type Report struct {
	Link     string       `json:"link"`
	Warnings []string     `json:"warnings"`
	Lanes    []LaneReport `json:"lanes"`
}

// LaneReport is the totals of one lane. For a loop that follows wall time,
// WallSeconds × timescale = GameSeconds + OwedSeconds + DroppedSeconds.
type LaneReport struct {
	Name           string  `json:"name"`
	Loop           string  `json:"loop"`
	Frames         int64   `json:"frames"`
	Steps          int64   `json:"steps"`
	WallSeconds    float64 `json:"wallSeconds"` // the last frame's timestamp
	GameSeconds    float64 `json:"gameSeconds"`
	OwedSeconds    float64 `json:"owedSeconds"`
	DroppedSeconds float64 `json:"droppedSeconds"`
	// StepsPerFrame counts the frames that took each number of steps.
	StepsPerFrame map[int64]int64 `json:"stepsPerFrame"`
	// Hash covers the scene's state only: with no input, equal steps give equal
	// hashes whatever the frames were.
	Hash  string             `json:"hash"`
	Scene map[string]float64 `json:"scene"`
	// Verdict is what the scene's own code last gave to verdict, if it has.
	Verdict *scene.Verdict `json:"verdict,omitempty"`
}

// Report returns the totals so far.
func (r *Run) Report() Report {
	report := Report{Link: r.current.String(), Warnings: r.Warnings()}
	for i, t := range r.tracks {
		account, counts := t.Loop.Account(), maps.Clone(t.StepsPerFrame)
		if t.MidFrame {
			counts[t.Frame.Steps]++
		}
		totals := t.Totals()
		if parting := r.parting(i); parting.Parted {
			totals["partedSeconds"] = float64(parting.At) / 1e9
		}
		report.Lanes = append(report.Lanes, LaneReport{
			Name: t.Name, Loop: r.current.Loop(t.Name).Name,
			Frames: t.Frames, Steps: t.Steps, StepsPerFrame: counts,
			WallSeconds: float64(account.Wall) / 1e9, GameSeconds: float64(account.Game) / 1e9,
			OwedSeconds: float64(account.Owed) / 1e9, DroppedSeconds: float64(account.Dropped) / 1e9,
			Hash: fmt.Sprintf("%016x", t.Scene.Hash()), Scene: totals,
		})
		if judge, ok := t.Scene.(scene.Judge); ok {
			report.Lanes[i].Verdict = judge.Verdict()
		}
	}
	return report
}

// Warnings names the limits that the lanes' scenes have reached, and the faults that
// have stopped their code. It is never nil.
func (r *Run) Warnings() []string {
	warnings := []string{}
	for _, t := range r.tracks {
		if why := t.Stopped(); why != "" {
			warnings = append(warnings, t.Name+": "+why)
		}
		if w, ok := t.Scene.(scene.Warner); ok && w.Warning() != "" {
			warnings = append(warnings, t.Name+"."+w.Warning())
		}
	}
	return warnings
}
