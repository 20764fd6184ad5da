package yourgame

import (
	"context"
	"encoding/binary"
	"encoding/json"
	"math"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"ticklab/app/internal/page"
	"ticklab/app/internal/pagetest"
	"ticklab/sim/check/game"
)

// fake stands in for the page's scripts, and for a game in which every watch is the count of frames.
type fake struct {
	*pagetest.Reader
	room             *room
	fragment, server string
	options          string

	hear    func(kind string, slot int, text string)
	tick    func(time.Duration)
	now     time.Duration
	wanted  bool // a tick
	opened  []string
	copies  []*copyOfGame
	hanging bool
	checks  int          // that have begun
	held    bool         // they make no progress
	running atomic.Int32 // their copies of the game
	saved   map[string][]byte
}

type copyOfGame struct {
	setup      string
	greeted    bool
	unanswered []game.Order
	last       game.Order
	times      []float64
	reported   int
	inputs     []game.Input
}

func (f *fake) start(hear func(string, int, string), tick func(time.Duration)) {
	f.hear, f.tick = hear, tick
}
func (f *fake) servedOptions() string            { return f.options }
func (f *fake) requestTick()                     { f.wanted = true }
func (f *fake) opening() (string, string)        { return f.fragment, f.server }
func (*fake) resolve(address string) string      { return "https://lab.example/" + address }
func (f *fake) showLink(fragment string)         { f.fragment = fragment }
func (f *fake) save(name string, content []byte) { f.saved[name] = content }
func (f *fake) close()                           { f.copies = nil }
func (*fake) crop(int, []float64)                {}

func (f *fake) open(address string, setups []string) bool {
	f.opened, f.copies = append(f.opened, address), nil
	for _, setup := range setups {
		f.copies = append(f.copies, &copyOfGame{setup: setup})
	}
	return true
}

func (f *fake) unseen(string) game.Browser {
	f.checks++
	held := f.held
	return func(ctx context.Context, lane *game.Lane) error {
		f.running.Add(1)
		defer f.running.Add(-1)
		if held {
			<-ctx.Done()
			return ctx.Err()
		}
		c := &copyOfGame{}
		for !lane.Reached(lane.Length) {
			order := lane.Order(lane.Length, 500)
			order.Report = true
			c.unanswered = append(c.unanswered, order)
			var reply game.Reply
			if err := json.Unmarshal([]byte(c.answer()), &reply); err != nil {
				return err
			}
			lane.Take(reply)
		}
		return nil
	}
}

func (f *fake) send(slot int, text string) {
	var order game.Order
	if err := json.Unmarshal([]byte(text), &order); err != nil {
		f.Fatal(err)
	}
	f.copies[slot].unanswered = append(f.copies[slot].unanswered, order)
}

func (c *copyOfGame) answer() string {
	c.last, c.unanswered = c.unanswered[0], c.unanswered[1:]
	c.inputs = append(c.inputs, c.last.Inputs...)
	for _, frame := range c.last.Frames {
		c.times = append(c.times, frame.At)
	}
	var reply game.Reply
	if c.last.Report {
		var times, counts []byte
		for ; c.reported < len(c.times); c.reported++ {
			times = binary.LittleEndian.AppendUint64(times, math.Float64bits(c.times[c.reported]))
			counts = binary.LittleEndian.AppendUint64(counts, math.Float64bits(float64(c.reported+1)))
		}
		reply.Report = &game.Report{Own: []game.Column{{Name: "at", Values: times}, {Name: "draws", Values: make([]byte, len(times))}}}
		for _, name := range c.last.Watches {
			reply.Report.Typed = append(reply.Report.Typed, game.Column{Name: name, Values: counts})
		}
	}
	text, _ := json.Marshal(reply)
	return string(text)
}

// pass lets real time pass, on a 50 Hz display.
func (f *fake) pass(d time.Duration) {
	for end := f.now + d; f.now < end; {
		f.now += 20 * time.Millisecond
		if f.wanted {
			f.wanted = false
			f.tick(f.now)
			synctest.Wait()
		}
		for slot, c := range f.copies {
			if !c.greeted && !f.hanging {
				c.greeted = true
				f.hear("hello", slot, "")
			}
			for len(c.unanswered) > 0 && !f.hanging {
				f.hear("reply", slot, c.answer())
			}
		}
	}
}

func (f *fake) frames() (counts []int) {
	for _, c := range f.copies {
		counts = append(counts, len(c.times))
	}
	return counts
}

func visit(t *testing.T, fragment, server string, test func(f *fake)) {
	t.Helper()
	f := &fake{fragment: fragment, server: server, saved: map[string][]byte{}}
	pagetest.Visit(t, "", func(r *pagetest.Reader) {
		f.Reader = r
		test(f)
	}, func(p *page.Page) { f.room = add(p, f) })
}

func TestALinkShowsWhatItWouldRunAndWaits(t *testing.T) {
	for fragment, shown := range map[string]string{
		"game=https://games.example/a%3Fb&watch=fetch(secret)": "https://games.example/a?b It also runs this JavaScript inside the game, to watch its numbers: fetch(secret)",
		"game=served&watch=x": "http://localhost:1/ It also runs",
		"game=sample":         "the sample game",
	} {
		visit(t, fragment, "http://localhost:1/", func(f *fake) {
			f.pass(time.Second)
			f.Sees("This link runs a game", shown)
			if len(f.opened) > 0 {
				t.Errorf("%s opened %v unasked", fragment, f.opened)
			}
			f.Press("Run it")
			f.pass(time.Second)
			if len(f.opened) != 1 || f.frames()[0] == 0 {
				t.Errorf("%s: it opened %v, and played %v", fragment, f.opened, f.frames())
			}
		})
	}
}

func TestABadLinkIsExplained(t *testing.T) {
	for fragment, want := range map[string]string{
		"game=javascript:alert(1)":       "is not an address",
		"game=file:///home/me/game.html": `run "ticklab serve" on it`,
		"game=https://a.example@b.test/": "is not an address",
		"game=served":                    "this ticklab has none",
	} {
		visit(t, fragment, "", func(f *fake) { f.Sees(want, "Try the sample game", "!Run it") })
	}
}

func TestTheServedGameStartsAtOnce(t *testing.T) {
	visit(t, "", "http://localhost:1/", func(f *fake) {
		f.pass(2 * time.Second)
		if got := f.frames(); len(got) != 3 || got[0] < 50 || got[1]/2 != got[0] || got[2] < 4*got[0] {
			t.Errorf("the lanes played %v", got)
		}
		f.Press("Back to the lanes")
		f.pass(time.Second)
		if f.copies != nil || f.wanted || f.fragment != "" {
			t.Errorf("after leaving: %d frames, ticking %v, the link %q", len(f.copies), f.wanted, f.fragment)
		}
	})
}

func TestTheTransport(t *testing.T) {
	visit(t, "", "http://localhost:1/", func(f *fake) {
		heard := func() (slots []int) {
			for slot, c := range f.copies {
				if c.last.Sound {
					slots = append(slots, slot)
				}
			}
			return slots
		}
		f.pass(time.Second)
		if !slices.Equal(heard(), []int{1}) {
			t.Errorf("the lanes with sound are %v", heard())
		}
		f.Enter("Playback speed", "0.1")
		before := f.frames()[0]
		f.pass(2 * time.Second)
		if played := f.frames()[0] - before; played != 6 {
			t.Errorf("2 s at a tenth of the speed played %d frames at 30 Hz", played)
		}
		f.Press("Pause")
		f.pass(time.Second)
		before = f.frames()[0]
		if f.wanted || heard() != nil {
			t.Errorf("paused, it still ticks (%v) or sounds (%v)", f.wanted, heard())
		}
		f.Press("Single frame")
		f.pass(time.Second)
		if played := f.frames()[0] - before; played != 1 {
			t.Errorf("a step played %d frames", played)
		}
		f.Press("Restart")
		f.pass(200 * time.Millisecond)
		if len(f.opened) != 2 || f.frames()[0] > 1 {
			t.Errorf("a restart left %v frames", f.frames())
		}
	})
}

func TestInputReachesEveryLaneAndIsRepeated(t *testing.T) {
	visit(t, "", "http://localhost:1/", func(f *fake) {
		f.pass(time.Second)
		f.hear("input", 0, `{"type": "keydown", "code": "Space", "key": " "}`)
		f.pass(time.Second)
		f.hear("input", 0, `{"type": "keyup", "code": "Space", "key": " "}`)
		f.pass(time.Second)
		played := f.copies[0].inputs
		for _, again := range []func(){
			func() {},
			func() { f.room.watch("x") },
			func() { f.room.set("a", "load", "50") },
			func() { f.Press("Replay") },
			func() { f.Press("Restart"); f.pass(time.Second); f.Press("Replay") },
		} {
			again()
			f.pass(3 * time.Second)
			for slot, c := range f.copies {
				if len(played) != 2 || math.Abs(played[1].At-played[0].At-1) > 1e-5 || !slices.Equal(c.inputs, played) {
					t.Fatalf("in play %d, slot %d got %v, and the player gave %v", len(f.opened), slot, c.inputs, played)
				}
			}
		}
		if len(f.opened) != 6 {
			t.Errorf("the game was loaded %d times", len(f.opened))
		}
	})
}

func TestAWatchGetsItsFindingAndTheLinkKeepsIt(t *testing.T) {
	var fragment string
	visit(t, "", "http://localhost:1/", func(f *fake) {
		f.room.watch("at('x') + 1")
		f.room.set("c", "hz", "240")
		f.pass(4 * time.Second)
		f.Wait(0)
		f.Sees("It depends on the frame rate", "Changes by the frame", "at 240 fps", "Multiply that amount by dt", "See an example")
		if got, want := f.command(), `ticklab check --watch 'at('\''x'\'') + 1' path/to/game '`; !strings.HasPrefix(got, want) {
			t.Errorf("the command is %s", got)
		}
		fragment = f.fragment
		f.Press("Stop watching at('x') + 1")
		f.pass(time.Second)
		f.Sees("The check cannot tell", "!Changes by the frame")
	})
	visit(t, fragment, "http://localhost:1/", func(f *fake) {
		f.Sees("at('x') + 1")
		f.Press("Run it")
		f.Sees("A 30 Hz", "B 60 Hz", "C 240 Hz")
	})
}

func TestAGameThatStopsAnsweringIsTakenDown(t *testing.T) {
	for want, trouble := range map[string]func(f *fake){
		"The game hangs: lane":     func(f *fake) { f.hanging = true },
		"has not finished loading": func(f *fake) { f.hanging = true; f.Press("Restart") },
		"reloaded its page":        func(f *fake) { f.hear("hello", 1, "") },
		"could not be read":        func(f *fake) { f.hanging = true; f.pass(time.Second); f.hear("reply", 2, "{") },
	} {
		visit(t, "", "http://localhost:1/", func(f *fake) {
			f.pass(time.Second)
			trouble(f)
			f.pass(time.Minute)
			f.Sees(want, "The game has stopped")
			if f.copies != nil || f.wanted {
				t.Errorf("%s: it still runs", want)
			}
			f.hanging = false
			f.Press("Restart")
			f.pass(time.Second)
			f.Sees("!" + want)
		})
	}
}
