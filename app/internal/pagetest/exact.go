package pagetest

import (
	"testing"
	"time"

	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/share"
)

// ExactRun returns the address of four recorded seconds, in which a setting is changed after one.
func ExactRun(t *testing.T, name, value string) string {
	t.Helper()
	r := sim.New(link.Default())
	r.KeepPast()
	r.Advance(time.Second, sim.Budget)
	changed, _ := link.Default().Set(link.All, name, value)
	r.Change(changed)
	r.Advance(4*time.Second, sim.Budget)
	rec, err := r.Record()
	if err != nil {
		t.Fatal(err)
	}
	return "?" + share.Pack(rec)
}
