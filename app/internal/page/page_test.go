package page

import (
	"strings"
	"testing"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"ticklab/sim/display"
	"ticklab/sim/link"
	"ticklab/sim/play"
)

// rig is a real player, with the browser's part played by the test.
type rig struct {
	player  *play.Player
	page    *Page
	changed func()
	now     time.Duration
	address string
}

func (r *rig) Player() *play.Player                                  { return r.player }
func (r *rig) Plot(int, bool, func(*display.List, float64, float64)) {}
func (r *rig) Refresh()                                              { r.changed() }
func (r *rig) Watch(changed func())                                  { r.changed = changed }
func (r *rig) Link(query string) string                              { return "https://lab.example/?" + query }
func (r *rig) ShowLink(query string)                                 { r.address = query }
func (r *rig) Copy(string, func(bool))                               {}

func open(query string) *rig {
	e, notices, _ := link.Catalog{}.Parse(query)
	r := &rig{player: play.New(e)}
	r.page = New(r, r, Start{Notices: notices})
	return r
}

func (r *rig) play(seconds int) {
	for range 60 * seconds {
		r.now += time.Second / 60
		r.player.Frame(r.now)
		r.Refresh()
	}
}

// expect checks the page's HTML for each text, or for its absence after a "!".
func (r *rig) expect(t *testing.T, texts ...string) {
	t.Helper()
	html := app.HTMLString(r.page.Render())
	for _, text := range texts {
		if text, absent := strings.CutPrefix(text, "!"); strings.Contains(html, text) == absent {
			t.Errorf("%s: presence of %q should be %v", r.player.Experiment(), text, !absent)
		}
	}
}

func TestOnlySettingsThatMatterAreShown(t *testing.T) {
	open("").expect(t, `"set-hz"`, `"set-draw"`, `"set-speed"`, `!"set-every"`, `!"set-noise"`)
	open("clock=real&spike=5").expect(t, `!"set-hz"`, `!"set-vsync"`, `"set-every"`, "Use the model clock")
	open("loop=variable").expect(t, `!"set-rate"`, `!"set-draw"`, `"set-maxdt"`)
	open("embed=1&controls=b.rate").expect(t, `"set-b-rate"`, `!"set-load"`, "Open in ticklab")
}

func TestChangingTheLoadKeepsTheRunAndMovesTheAddress(t *testing.T) {
	r := open("")
	r.play(2)
	r.page.Set(link.All, "load", "50")
	r.play(5)
	if wall := r.player.Report().Lanes[0].WallSeconds; r.address != "v=1&load=50" || wall < 6.9 {
		t.Errorf("address %q after %v s", r.address, wall)
	}
	r.expect(t, "verdict failed", "went through", "<b>slow motion: 33%</b>")
}

func TestBadTypingGetsANoticeAndLosesNothing(t *testing.T) {
	r := open("load=20")
	r.page.Set(link.All, "load", "<b>lots")
	r.expect(t, "&lt;b&gt;lots", "using 20 ms", "!<b>lots")
	r.page.Set(link.All, "load", "30")
	r.expect(t, "!lots")
}

func TestALaneKeepsItsOwnValueWhileTheSharedOnePassesIt(t *testing.T) {
	r := open("a.load=30")
	r.page.Set(link.All, "load", "30")
	r.page.Set(link.All, "load", "40")
	if r.address != "v=1&load=40&a.load=30" {
		t.Errorf("the address is %s", r.address)
	}
	if r.page.inheritAll("a"); r.address != "v=1&load=40" {
		t.Errorf("the address is %s", r.address)
	}
}

func TestAScreenReaderHearsEachStoryOnce(t *testing.T) {
	r, heard := open("load=50"), map[string]bool{"": true}
	for range 20 {
		r.play(1)
		heard[r.page.narrator.spoken] = true
	}
	if len(heard) != 2 {
		t.Errorf("heard %v", heard)
	}
}

func TestWhatALinkSetsIsNotHiddenBehindMore(t *testing.T) {
	r := open("hz=144&load=5&rate=30&a.loop=fixed&a.rate=20")
	r.expect(t, `"link-hz"`, `!"link-load"`, `!"link-rate"`, `!"link-stepload"`)
	r.page.Set(link.All, "stepload", "2")
	r.page.Set(link.All, "hz", "60")
	r.expect(t, `"link-hz"`, `!"link-stepload"`)
	next, _, _ := link.Parse("stepload=3")
	r.page.Open(next)
	r.expect(t, `!"link-hz"`, `"link-stepload"`)
}

func TestAScenesWarningIsShown(t *testing.T) {
	r := open("loop=fixed&rate=1&shots=20000&speed=1")
	r.expect(t, "!were not fired")
	r.play(4)
	r.expect(t, "were not fired")
}
