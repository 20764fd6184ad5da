// Package yourgame is the room in which a reader's own web game plays once in each lane.
// Package webgame judges it.
package yourgame

import (
	"encoding/json"
	"slices"
	"time"

	"ticklab/app/internal/job"
	"ticklab/app/internal/page"
	"ticklab/sim/check"
	"ticklab/sim/clock"
	"ticklab/sim/link"
	"ticklab/sim/webgame"
)

const (
	name      = "Your game"
	inputFile = "ticklab-input.json"
	// settle is how long a changed setting waits for the next change, so that a dragged slider loads the game once.
	settle = 300 * time.Millisecond
)

type room struct {
	page    *page.Page
	browser browser
	served  string // the address of the game that "ticklab serve" was given

	choice
	agreed   bool // the reader has asked for this game; a link alone starts nothing
	problems []string
	captures map[string]capture // by lane
	jobs     job.Runner
	folds    map[string]bool

	session *session // nil unless a game is on screen
	// earlier is the last play in which the player pressed something.
	earlier      webgame.Recording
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
		r.begin(nil, 0)
	}
}

func (r *room) showLink() { r.browser.showLink(r.fragment()) }

func (r *room) closed() {
	r.end()
	r.browser.showLink("")
}

// pick starts another game, with none of the last one's watches or input.
func (r *room) pick(game string) {
	r.end()
	r.game, r.watches, r.earlier, r.problems = game, nil, webgame.Recording{}, nil
	if game == "" {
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
func (r *room) begin(inputs []webgame.Input, hurryTo time.Duration) {
	if !r.started {
		r.browser.start(r.hear, r.tick)
		r.started = true
	}
	plan := webgame.Plan{
		Machines: r.machines, Watches: r.watches, Inputs: inputs, Scout: true, Tolerance: check.Tolerance,
		Captures: map[string][]time.Duration{},
	}
	for lane, c := range r.captures {
		plan.Captures[lane] = c.times
	}
	if r.session != nil {
		plan.Found = r.session.trial.Found()
	}
	r.end()
	r.agreed, r.reopenIn = true, 0
	r.session = newSession(r.browser, r.address(), plan)
	r.session.hurryTo = hurryTo
	r.showLink()
	r.wake()
}

func (r *room) end() {
	if r.session != nil {
		r.earlier, r.session = r.recording(), nil
		r.browser.close()
	}
}

// recording returns the latest play in which the player pressed something.
func (r *room) recording() webgame.Recording {
	if r.session == nil || !slices.ContainsFunc(r.session.trial.Inputs(), webgame.Input.IsPress) {
		return r.earlier
	}
	inputs := r.session.trial.Inputs()
	return webgame.Recording{
		Inputs: inputs, Seed: r.machines.Values(link.All).Int(clock.Seed),
		Seconds: max(r.session.wall.Truncate(time.Millisecond).Seconds(), inputs[len(inputs)-1].At),
	}
}

func (r *room) restart() {
	r.begin(nil, 0)
	r.page.Focus(lanesID)
}

func (r *room) replay() {
	r.begin(r.recording().Inputs, 0)
	r.page.Focus(lanesID)
}

// redo plays the game again up to where it is, so that a new watch or machine has been there from the start.
func (r *room) redo() {
	old := r.session
	r.begin(old.trial.Inputs(), max(old.wall, old.hurryTo))
	r.session.paused = old.paused
}

func (r *room) watch(expression string) {
	before := len(r.watches)
	r.problems = nil
	if err := r.addWatch(expression); err != nil {
		r.problems = []string{err.Error()}
	}
	if len(r.watches) > before {
		r.redo()
	}
}

func (r *room) unwatch(expression string) {
	r.watches = slices.DeleteFunc(slices.Clone(r.watches), func(w string) bool { return w == expression })
	r.session.trial.SetWatches(r.watches)
	r.showLink()
}

func (r *room) machinesChanged() {
	r.reopenIn = settle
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
	s.tick(elapsed)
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
		var in webgame.Input
		if json.Unmarshal([]byte(text), &in) == nil {
			s.play(in)
		}
		return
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
