package browser

import (
	"math/rand/v2"
	"testing"
	"time"

	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/share"
)

// back presses the browser's Back button, which reloads the page.
func (b *tab) back() {
	b.Helper()
	b.run(`window.left = true; setTimeout(() => history.back()); 0`)
	b.untilReloaded(`!window.left && document.readyState === "complete"`)
}

func TestBackRetracesTheWayThroughARoom(t *testing.T) {
	b := open(t, "?v=1&load=7&autoplay=0")
	b.press("Your game")
	b.press("Try the sample game")
	b.until(`location.hash`)
	b.press("Examples")
	b.click("dialog .card a")
	b.untilText("Shots pass through the wall.")

	b.back()
	b.untilText("Comet Run")
	b.back()
	b.until(`window.ticklab?.report().link === "v=1&load=7&autoplay=0" && document.querySelector(".lanes")`)
}

func TestALongRecordingOutlastsAReload(t *testing.T) {
	times, random := []time.Duration{0}, rand.New(rand.NewPCG(1, 2))
	for i := range 20_000 {
		times = append(times, times[i]+time.Duration(random.Int64N(30_000_000)))
	}
	start, _, _ := link.Parse("autoplay=0&at=1")
	b := open(t, "?"+share.Pack(sim.RecordOf(start, times)))
	b.choose("select.lane-title", "locked")
	b.until(`location.hash.startsWith("#kept=")`)
	want := b.report().Lanes[0]
	b.run(`window.left = true; setTimeout(() => location.reload()); 0`)
	b.untilReloaded(`!window.left && window.ticklab?.report && document.querySelector(".lanes")`)
	b.untilText("Leave the recording")
	if got := b.report().Lanes[0]; got.Hash != want.Hash || got.WallSeconds != want.WallSeconds || got.Frames == 0 {
		t.Errorf("got %+v, want %+v", got, want)
	}
	b.check(`location.hash.startsWith("#kept=") && !document.querySelector(".notice")`)
}
