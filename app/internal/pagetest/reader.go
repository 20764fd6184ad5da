// Package pagetest lets a test use the page as a reader would, without a browser: on
// a real player, by the words on its buttons and the ids of its fields.
package pagetest

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"ticklab/app/internal/page"
	"ticklab/sim/display"
	"ticklab/sim/link"
	"ticklab/sim/play"
	"ticklab/sim/share"
)

// Reader is somebody at a page. It also plays the parts of the frame driver and the browser.
type Reader struct {
	*testing.T
	Page *page.Page

	Address  string // the query in the address bar
	Copied   string // the clipboard
	DenyCopy bool

	player   *play.Player
	watchers []func()
	now      time.Duration
}

// Visit opens an address on a page that has the given parts, and runs a test there.
// Jobs that the page starts have finished by the time that an action returns.
func Visit(t *testing.T, address string, test func(r *Reader), parts ...func(*page.Page)) {
	t.Helper()
	VisitWith(t, address, page.Start{Parts: parts}, test)
}

// VisitWith is [Visit] for a page that starts in some other way.
func VisitWith(t *testing.T, address string, start page.Start, test func(r *Reader)) {
	t.Helper()
	VisitIn(t, link.Catalog{}, address, start, test)
}

// VisitIn is [VisitWith] for a page with other scenes and loops.
func VisitIn(t *testing.T, catalog link.Catalog, address string, start page.Start, test func(r *Reader)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		player, notices := share.ReadAddress(catalog, address).Play()
		r := &Reader{T: t, Address: address, player: player}
		start.Notices = notices
		r.Page = page.New(r, r, start)
		r.settle()
		test(r)
	})
}

// Afresh returns a reader at a second, new page over the same player.
func (r *Reader) Afresh(start page.Start) *Reader {
	other := &Reader{T: r.T, player: r.player, now: r.now}
	other.Page = page.New(other, other, start)
	return other
}

// Player returns the page's player.
func (r *Reader) Player() *play.Player { return r.player }

// Watch adds a function for Refresh to call.
func (r *Reader) Watch(changed func()) { r.watchers = append(r.watchers, changed) }

// Refresh tells the page of a new state.
func (r *Reader) Refresh() {
	for _, changed := range r.watchers {
		changed()
	}
}

// Plot does nothing: there is no canvas.
func (*Reader) Plot(int, bool, func(*display.List, float64, float64)) {}

// Link returns a made-up address with a query.
func (*Reader) Link(query string) string { return "https://lab.example/?" + query }

// ShowLink sets Address.
func (r *Reader) ShowLink(query string) { r.Address = query }

// Copy sets Copied, unless DenyCopy is set.
func (r *Reader) Copy(text string, done func(bool)) {
	if !r.DenyCopy {
		r.Copied = text
	}
	done(!r.DenyCopy)
}

// Wait lets wall time pass on a 60 Hz display whose frames wait for the work in them.
func (r *Reader) Wait(d time.Duration) {
	const readoutInterval = time.Second / 4
	end, told := r.now+d, r.now
	for r.now < end {
		work := r.player.Frame(r.now)
		r.now += max(work, time.Second/60)
		if r.now-told >= readoutInterval {
			told = r.now
			r.Refresh()
		}
	}
	r.settle()
}

// settle finishes any seek and any job, and draws the page as a browser would.
func (r *Reader) settle() {
	for r.player.State().Seeking {
		r.player.Frame(r.now)
	}
	synctest.Wait()
	r.Refresh()
	r.Root()
	synctest.Wait()
}

// Text returns the words on the page.
func (r *Reader) Text() string { return r.Root().text() }

// Sees checks that each text is on the page or, after a "!", that it is not.
func (r *Reader) Sees(texts ...string) {
	r.Helper()
	all := r.Text()
	for _, text := range texts {
		text, absent := strings.CutPrefix(text, "!")
		if strings.Contains(all, text) == absent {
			r.Errorf("the presence of %q should be %v in:\n%s", text, !absent, all)
		}
	}
}

// Find returns the elements with an id ("#set-load"), a class (".lane") or else a
// name, which is an aria-label or all of a button's or a link's words.
func (r *Reader) Find(name string) []*Element { return r.Root().Find(name) }

// First is Find for the first element, which must exist.
func (r *Reader) First(name string) *Element {
	r.Helper()
	found := r.Find(name)
	if len(found) == 0 {
		r.Fatalf("there is no %q in:\n%s", name, r.Text())
	}
	return found[0]
}

// Press clicks an element.
func (r *Reader) Press(name string) {
	r.Helper()
	r.Raise(name, "click", nil)
}

// Enter types or picks a value in a field, a menu or a slider.
func (r *Reader) Enter(name, value string) {
	r.Helper()
	event := "change"
	if r.First(name).handlers[event] == nil {
		event = "input"
	}
	r.Raise(name, event, map[string]any{"value": value})
}

// Raise sends an element an event. The fields are those of the event and of its target.
func (r *Reader) Raise(name, event string, fields map[string]any) {
	r.Helper()
	if !r.First(name).raise(event, fields) {
		r.Fatalf("%q takes no %s", name, event)
	}
	r.settle()
}

// Use clicks a control, or gives it a value.
func (r *Reader) Use(e *Element, value string) {
	for _, event := range controlEvents {
		e.raise(event, map[string]any{"value": value})
	}
	r.settle()
}

// Root draws the page, which is slow enough to do once for many questions.
func (r *Reader) Root() *Element { return read(r.Page) }
