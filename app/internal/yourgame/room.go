// Package yourgame is the room in which a reader's own web game plays once in each lane.
// Package game judges it.
package yourgame

import (
	"encoding/json"
	"slices"
	"time"

	"ticklab/app/internal/html"
	"ticklab/app/internal/job"
	"ticklab/app/internal/page"
	"ticklab/sim/check"
	"ticklab/sim/check/game"
	"ticklab/sim/link"
)

const (
	name = "Your game"
	// settle is how long a changed setting waits for the next change, so that a dragged slider loads the game once.
	settle = 300 * time.Millisecond
)

type room struct {
	page    *page.Page
	browser browser
	served  string // the address of the game that "ticklab serve" was given

	choice
	options  options
	agreed   bool // the reader has asked for this game; a link alone starts nothing
	problems []string
	captures map[string]capture // by lane
	jobs     job.Runner
	folds    map[string]bool
	canvas   func() html.Element // of the chart
	legend   *page.Legend        // and its key
	picked   string              // the number in the chart

	overlaid bool // the lanes are laid over each other

	check checker

	session      *session // nil unless a game is on screen
	earlier      play     // the last one in which the reader did something
	muted        bool
	speed        float64
	reopenIn     time.Duration // if above 0, the machines have changed
	started      bool          // the browser's scripts have been
	ticking      bool
	last, showed time.Duration // real times
}

// Add adds the room, and enters it if the address or the server names a game.
func Add(p *page.Page) { add(p, &scripts{}) }

func add(p *page.Page, b browser) *room {
	r := &room{page: p, browser: b, speed: 1, captures: map[string]capture{}, folds: map[string]bool{}}
	r.jobs.Redraw = p.Redraw
	r.check.job.Redraw = func() { p.Lab().Refresh() } // the check is shown only in live parts
	r.canvas = p.AddPlot(false, r.drawChart)
	r.legend = p.NewLegend("game-legend", "the chart", r.keyChart)
	p.AddRoom(page.Part{Name: name, View: r.view, Opened: r.opened, Closed: r.closed})
	p.AddOwn(name, "Play your web game at 30, 60 and 144 Hz at once, and see what differs.", func() { p.Enter(name) })

	var fragment string
	fragment, r.served = b.opening()
	r.choice, r.problems = readChoice(fragment)
	named := r.game != "" || len(r.problems) > 0
	if r.game == served && r.served == "" {
		r.game, r.problems = "", append(r.problems, `this link is for a game that "ticklab serve" was given, and this ticklab has none`)
	}
	if !named && r.served != "" {
		r.game = served
		home, _, _ := link.Catalog{}.ParseAddress("")
		named = p.Experiment().Same(home)
	}
	r.resetOptions()
	// Whoever ran the server has named its game already.
	r.agreed = r.game == served && len(r.watches) == 0
	if named && !p.Compact() {
		p.Enter(name)
	}
	return r
}

func (r *room) opened() {
	if r.game != "" {
		r.showLink()
	}
	if r.agreed {
		r.begin(r.options.typed, 0)
		r.checkAgain()
	}
}

func (r *room) showLink() { r.browser.showLink(r.fragment()) }

func (r *room) closed() {
	r.end()
	r.check.cancel()
	r.browser.showLink("")
}

// pick starts another game, with none of the last one's watches or input.
func (r *room) pick(chosen string) {
	r.end()
	r.check.cancel()
	r.check.play, r.check.outcome = play{}, game.Outcome{}
	r.game, r.watches, r.from, r.earlier, r.problems = chosen, nil, 0, play{}, nil
	r.resetOptions()
	if chosen == "" {
		r.agreed = false
		r.browser.showLink("")
		return
	}
	r.restart()
}

func (r *room) address() string {
	switch r.game {
	case sample:
		return "sample-game.html"
	case served:
		return r.served
	}
	return r.game
}

// begin loads the game afresh, with some recorded input, and hurries to a wall time.
func (r *room) begin(inputs []game.Input, hurryTo time.Duration) {
	r.load(r.request(play{inputs: inputs}).Plan())
	r.session.hurryTo = hurryTo
}

func (r *room) load(plan game.Plan) {
	if !r.started {
		r.browser.start(r.hear, r.tick)
		r.started = true
	}
	r.end()
	r.agreed, r.reopenIn = true, 0
	r.session = newSession(r.browser, r.address(), plan)
	r.showLink()
	r.wake()
}

func (r *room) end() {
	if r.session != nil {
		r.earlier, r.session = r.played(), nil
		r.browser.close()
	}
}

// played returns the reader's latest play, up to the longest that can be checked. A pointer that
// strays over the lanes does not wipe a play with presses.
func (r *room) played() play {
	if r.session == nil || r.session.borrowed {
		return r.earlier
	}
	now := play{inputs: r.session.live.Inputs()}
	hasOwn := func(p play) bool { return len(p.presses()) > len(r.options.typed) }
	if len(now.inputs) == 0 || !hasOwn(now) && hasOwn(r.earlier) {
		return r.earlier
	}
	wall := r.session.wall.Truncate(time.Millisecond).Seconds()
	now.seconds = min(max(wall, now.inputs[len(now.inputs)-1].At, r.options.leastSeconds()), check.MaxSeconds)
	return now
}

// toReplay returns the reader's input, or else what the check pressed by itself.
func (r *room) toReplay() (inputs []game.Input, borrowed bool) {
	if r.pressedOn() || len(r.check.play.inputs) > 0 || len(r.check.outcome.Recording.Inputs) == 0 {
		return r.played().inputs, false
	}
	return r.check.outcome.Recording.Inputs, true
}

func (r *room) restart() {
	r.begin(r.options.typed, 0)
	r.reloaded()
}

func (r *room) replay() {
	inputs, borrowed := r.toReplay()
	r.begin(inputs, 0)
	r.session.borrowed = borrowed
	r.reloaded()
}

// tryFix repeats the play with the findings' lines corrected, or as they are. The game's files stay untouched.
func (r *room) tryFix(fixed bool) {
	inputs, borrowed := r.toReplay()
	plan := r.request(play{inputs: inputs}).Plan()
	if fixed {
		plan.Setup.Lines = r.check.outcome.Fix
	}
	r.load(plan)
	r.session.borrowed, r.session.fixed = borrowed, fixed
	r.page.Focus(lanesID)
}

// reloaded checks a game that has been loaded again, since it may have been edited. Only the sample cannot have been.
func (r *room) reloaded() {
	if r.game != sample || r.pressedOn() || r.check.result().Verdict == "" && !r.check.busy() {
		r.checkAgain()
	}
	r.page.Focus(lanesID)
}

// redo plays the game again up to where it is, so that a new watch or machine has been there from the start.
func (r *room) redo() {
	old := r.session
	r.begin(old.live.Inputs(), max(old.wall, old.hurryTo))
	r.session.paused, r.session.borrowed = old.paused, old.borrowed
	r.checkAgain()
}

// togglePause also checks what has been played, once the reader stops.
func (r *room) togglePause() {
	switch s := r.session; {
	case s.paused:
		s.paused, s.hurryTo = false, 0
	case r.pressedOn() && !s.fixed:
		r.checkPlay()
	default:
		s.pause()
	}
	r.wake()
}

// report shows a problem with what the reader typed, or clears the last. It returns true if there is none.
func (r *room) report(err error) bool {
	r.problems = nil
	if err != nil {
		r.problems = []string{err.Error()}
	}
	return err == nil
}

func (r *room) watch(expression string) {
	before := len(r.watches)
	r.report(r.addWatch(expression))
	if len(r.watches) > before {
		r.redo()
	}
}

func (r *room) unwatch(expression string) {
	r.watches = slices.DeleteFunc(slices.Clone(r.watches), func(w string) bool { return w == expression })
	r.session.live.SetWatches(r.watches)
	r.showLink()
	r.checkAgain()
}

func (r *room) machinesChanged() {
	r.reopenIn = settle
	r.check.cancel()
	r.wake()
}

// wake makes sure that a tick will come.
func (r *room) wake() {
	if !r.ticking {
		r.ticking = true
		r.browser.requestTick()
	}
}

func (r *room) tick(now time.Duration) {
	elapsed := min(now-r.last, longestStep)
	r.ticking, r.last = false, now
	if r.session == nil {
		return
	}
	if r.reopenIn > 0 {
		if r.reopenIn -= elapsed; r.reopenIn <= 0 {
			r.redo()
		}
	}
	s := r.session
	s.speed, s.sound = r.speed, !r.muted
	s.givesWay = r.check.busy() && !r.pressedOn()
	s.tick(elapsed)
	r.followLanes()
	busy := s.busy() || r.reopenIn > 0
	if busy {
		r.wake()
	}
	if !busy || now-r.showed >= reportEvery {
		r.showed = now
		r.page.Lab().Refresh() // which redraws the live parts
	}
}

// hear takes what web/static/js/games.js has to tell.
func (r *room) hear(kind string, slot int, text string) {
	s := r.session
	if s == nil || s.phase == unopened {
		return
	}
	switch kind {
	case "hello":
		s.greet(slot, text == "late")
	case "reply":
		s.take(slot, text)
	case "silent":
		s.stop(r.whySilent(text))
	case "input":
		var in game.Input
		if json.Unmarshal([]byte(text), &in) == nil {
			s.play(in)
		}
		if len(s.live.Inputs()) == 1 {
			r.page.Redraw() // there is now something to save
		}
	}
	r.wake()
}

func (r *room) scriptTag() string {
	return `<script src="` + r.browser.resolve("game.js") + `"></script>`
}

func (r *room) whySilent(finding string) string {
	const refuses = "refuses to be shown in a frame (X-Frame-Options or frame-ancestors), or forbids our script"
	const orServe = ` "ticklab serve" needs neither.`
	switch {
	case finding == "unreachable":
		return "Nothing answers at " + r.address() + ", or this browser may not go there from this page. Is its server running?"
	case finding == "untagged":
		return "The page has no script tag for this ticklab. Put this before its own scripts: " + r.scriptTag()
	case finding == "refused":
		return "The page has the script tag, but it " + refuses + "."
	case finding != "":
		return "The server answers " + finding + " for " + r.address() + "."
	case r.game == served:
		return "The game's page is missing, or its own policy forbids our script. If it has a development server, is that running?"
	}
	return "The page did not answer. Either it lacks the script tag " + r.scriptTag() + " before its own scripts, or it " + refuses + "." + orServe
}
