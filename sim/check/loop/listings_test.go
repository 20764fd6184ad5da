package loop_test

import (
	"testing"

	"ticklab/sim/check"
	"ticklab/sim/link"
	"ticklab/sim/listing"
)

func TestAListingPassesTheCheckOrNamesItsFault(t *testing.T) {
	loops := []string{"fixed&maxdt=60000", "fixed&maxsteps=1000", "fixed&maxsteps=1", "variable&cap=2", "quake&maxdt=0", "timer&sleep=delay"}
	for _, kind := range link.Loop.Options {
		loops = append(loops, kind.Name)
	}
	for _, query := range loops {
		e, _, _ := link.Parse("loop=" + query)
		code, listed := listing.New(e, "a", listing.JavaScript)
		if !listed {
			continue
		}
		if result := checkLoop(t, code.String()); result.Failed() != (code.Fault != "") || result.Has(check.NoClamp) {
			t.Errorf("%s, whose fault is %q: %+v", query, code.Fault, result.Result)
		}
	}
}
