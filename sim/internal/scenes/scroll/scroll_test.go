package scroll_test

import (
	"strings"
	"testing"
	"time"

	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/picture"
)

func TestOnlyVsyncOffTears(t *testing.T) {
	for vsync, want := range map[string]string{"off": "tears", "adaptive": "smooth", "on": "smooth"} {
		e, _, _ := link.Parse("scene=scroll&loop=variable&load=20&hz=60&vsync=" + vsync)
		r := sim.New(e)
		figure, err := picture.StillAt(r, sim.Moment{Wall: 3 * time.Second}, picture.Width, nil)
		if err != nil {
			t.Fatal(err)
		}
		status, tears := r.Readouts(3 * time.Second)[0].Status, want == "tears"
		if status.Verdict != want || status.Failed != tears || strings.Contains(figure.SVG(), ">tear<") != tears {
			t.Errorf("vsync=%s: %+v", vsync, status)
		}
		if tears && status.Value != "6 px" { // 300 px/s for 20 ms
			t.Errorf("the tear is %s wide", status.Value)
		}
	}
}
