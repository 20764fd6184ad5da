package share

import (
	"slices"

	"ticklab/sim"
	"ticklab/sim/link"
)

// Simulate is [sim.Simulate] for a link that may hold an exact run, which it replays.
func Simulate(address string, n sim.Length) (sim.Report, error) {
	e, notices, err := link.Parse(address)
	if err != nil || !HasRun(address) {
		return sim.Simulate(address, n)
	}
	var report sim.Report
	if rec, damage := Unpack(address, e); damage != nil {
		notices = []string{damage.Error()}
		report, err = sim.Simulate(address, n)
	} else {
		report, err = sim.SimulateRecord(rec, n)
	}
	report.Warnings = slices.Insert(report.Warnings, 0, notices...)
	return report, err
}
