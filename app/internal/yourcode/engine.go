package yourcode

import (
	"errors"

	"ticklab/app/course"
	"ticklab/app/internal/host"
	"ticklab/sim/link"
	"ticklab/sim/play"
	"ticklab/sim/script"
	"ticklab/sim/setting"
)

var (
	errHeld    = errors.New("the link's code waits for you to run it")
	errLoading = errors.New("the JavaScript engine is on its way")
)

// Engine is the page's [script.Engine]. It downloads QuickJS when code is first to run, and
// runs none of a stranger's until the reader agrees. Every run in the page goes through it,
// so a sweep or a picture cannot get round that.
type Engine struct {
	outside outside
	allowed bool
	quickJS script.Engine // nil until it has arrived
	getting download
	arrived func() // called when the download ends
}

// outside is what lies beyond the page. The downloads block, so they are given to background.
type outside struct {
	engine     func() (script.Engine, error)
	editor     func() error
	background func(work func())
	framed     func() bool
	finished   func(kind, name string)
	recall     func(key string) string
	remember   func(key, value string)
	yield      func() // gives the browser a turn, in background work
}

// download is the state of one. It has not begun while it is zero.
type download struct {
	begun, ended bool
	err          error
}

// NewEngine returns an engine that runs nothing before [Engine.Prepare].
func NewEngine() *Engine {
	background := func(work func()) { go work() }
	return &Engine{outside: outside{downloadQuickJS, downloadEditor, background, host.Framed, host.Finished, host.Recall, host.Remember, host.Yield}}
}

// Start returns a machine, or says what it is waiting for.
func (e *Engine) Start() (script.VM, error) {
	if err := e.obstacle(); err != nil {
		e.fetch()
		return nil, err
	}
	return e.quickJS.Start()
}

// obstacle returns why no code can run just now, or nil.
func (e *Engine) obstacle() error {
	switch {
	case !e.allowed:
		return errHeld
	case !e.getting.ended:
		return errLoading
	}
	return e.getting.err
}

// fetch begins the download, if that is allowed and has not been done.
func (e *Engine) fetch() {
	if !e.allowed || e.getting.begun {
		return
	}
	e.getting.begun = true
	e.outside.background(func() {
		e.download()
		if e.arrived != nil {
			e.arrived()
		}
	})
}

func (e *Engine) download() {
	quickJS, err := e.outside.engine()
	e.quickJS, e.getting = quickJS, download{begun: true, ended: true, err: err}
}

// Prepare decides whether the link that opened the page may run its code unasked. If it may,
// and has some, Prepare blocks until the engine is there, so the first picture is a true one.
func (e *Engine) Prepare(player *play.Player) {
	opened := player.Experiment()
	e.allowed = e.outside.framed() || !e.outside.hasStrangersCode(opened)
	_, exercise := course.ExerciseOf(opened)
	if e.allowed && (script.Uses(opened) || exercise) {
		e.download()
		startOver(player)
	}
}

// startOver begins again a run whose code could not start.
func startOver(player *play.Player) {
	opening := player.Opening()
	if opening.Step == 0 {
		player.Do(play.Restart)
		return
	}
	// The link points at a step, which a restart would forget.
	atStep := func(e link.Experiment) link.Experiment {
		e, _ = e.Set(e.Lanes()[opening.Lane], link.Step.Name, setting.Format(float64(opening.Step)))
		return e
	}
	if rec := player.State().Recording; rec != nil {
		_ = player.OpenRecord(rec.ShownAs(atStep(rec.Start))) // it has been opened once already
		return
	}
	player.Open(atStep(player.Experiment()))
}
