package diagram

import (
	"strings"
	"testing"
	"time"

	"ticklab/app/internal/pagetest"
)

func TestTheTabsDescribeThePickedLane(t *testing.T) {
	pagetest.Visit(t, "hz=25&at=1&autoplay=0&view=accumulator", func(r *pagetest.Reader) {
		r.Sees("Frame 25 added 40.0 ms to 0.0 ms, and took 1 step for 40.0 ms", "little to see")
		r.Press("Show a fixed loop")
		r.Sees("Frame 25 added 40.0 ms to 10.0 ms, and took 3 steps for 50.0 ms: 0.0 ms left over.")
		r.Press("Blend")
		r.Enter("#blend-b-draw", "interpolate")
		r.Press("Forward one frame")
		r.Sees("a blend of 0.40, which is 16.7 ms late")
		if !strings.Contains(r.Address, "b.view=blend") {
			t.Errorf("the address is %s", r.Address)
		}
	}, Add)
}

func TestSlowMotionReplaysTheRealClock(t *testing.T) {
	pagetest.Visit(t, "clock=real&loop=fixed&view=accumulator", func(r *pagetest.Reader) {
		r.Wait(3 * time.Second)
		r.Press("Watch in slow motion")
		from := r.Player().Wall()
		r.Wait(5 * time.Second)
		if got := r.Player().Wall() - from; (got - 100*time.Millisecond).Abs() > time.Millisecond {
			t.Errorf("5 s of watching covered %v", got)
		}
	}, Add)
}

func TestAFigureIsOnlyItsPicture(t *testing.T) {
	pagetest.Visit(t, "embed=1&loop=fixed&view=blend&at=1", func(r *pagetest.Reader) {
		r.Sees("The previous state is at 0.983 s", "!slow motion", "!Drawing")
	}, Add)
}
