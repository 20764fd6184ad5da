//go:build !wasm

// Package native is QuickJS for Go programs, as a [script.Engine]. It is slow to compile,
// so import it only where code must run.
package native

import (
	"errors"
	"math"
	"time"

	"modernc.org/quickjs"

	"ticklab/sim/script"
)

const (
	// Nothing can interrupt a built-in function, so a call is left behind once it has lasted so many
	// naps, and the process has worked for twice [script.MaxFuel] meanwhile. The first is too soon on a busy
	// machine, and the second counts other threads too.
	mostNaps = 30
	nap      = 100 * time.Millisecond
	// deepest is the limit on calls within calls.
	deepest = 1000
)

// Engine makes machines in this process.
type Engine struct {
	// Stop, once it is closed, makes every call fail at once. It may be nil.
	Stop <-chan struct{}
}

var errStopped = errors.New("the engine was stopped")

// machine is a QuickJS machine on a goroutine of its own, so that its caller can leave it behind.
type machine struct {
	calls   chan call
	answers chan answer
	timer   *time.Timer
	stop    <-chan struct{}
	meter   *meter
	lost    error // why it was left in the middle of a call
}

type call struct {
	request string
	checks  int // that are allowed
}

type answer struct {
	text   string
	checks int
	busy   time.Duration
	err    error
}

// Start returns a new machine.
func (e Engine) Start() (script.VM, error) {
	m := &machine{calls: make(chan call), answers: make(chan answer, 1), timer: time.NewTimer(nap), stop: e.Stop}
	go m.serve()
	if started := <-m.answers; started.err != nil {
		return nil, started.err
	}
	return m, nil
}

func (m *machine) serve() {
	vm, err := quickjs.NewVM()
	if err != nil {
		m.answers <- answer{err: err}
		return
	}
	m.meter = attachMeter(vm)
	defer m.meter.detach()
	defer vm.Close()
	vm.SetMaxStackSize(deepest)
	m.meter.allowed = math.MaxInt
	answerer, err := vm.EvalValue(script.Guest(), quickjs.EvalGlobal)
	m.answers <- answer{err: err}
	if err != nil {
		return
	}
	defer answerer.Free()

	ask := func(request string) (string, error) {
		result, err := answerer.Call(quickjs.UndefinedValue, request)
		if err == nil {
			_, err = vm.ExecutePendingJobs()
		}
		text, _ := result.(string)
		return text, err
	}
	for c := range m.calls {
		m.meter.checks, m.meter.allowed = 0, c.checks
		var text string
		busy := timeSpent(func() {
			text, err = ask(c.request)
			if text == "" && err == nil {
				text, err = ask("")
			}
		})
		m.answers <- answer{text, m.meter.checks, busy, withStack(err)}
	}
}

func withStack(err error) error {
	if thrown, ok := errors.AsType[*quickjs.Error](err); ok && thrown.Name != "" {
		return errors.New(thrown.Name + ": " + thrown.Message + "\n" + thrown.Stack)
	}
	return err
}

func (m *machine) Call(request string, allowed script.Work) (text string, used script.Work, err error) {
	if m.lost != nil {
		return "", script.Work{}, m.lost
	}
	m.calls <- call{request, allowed.Checks}
	var began time.Duration // the process's time after one nap
	for naps := 0; naps < mostNaps || fuelFor(processTime()-began) < 2*script.MaxFuel; naps++ {
		m.timer.Reset(nap)
		select {
		case a := <-m.answers:
			return a.text, script.Work{Checks: a.checks, Fuel: fuelFor(a.busy)}, a.err
		case <-m.stop:
			return "", allowed, m.leave(errStopped)
		case <-m.timer.C:
		}
		if naps == 0 {
			began = processTime()
		}
	}
	return "", allowed, m.leave(script.ErrTooMuchWork)
}

// leave gives up on the call in progress, which will fail when it next checks or wants memory.
func (m *machine) leave(why error) error {
	m.meter.left.Store(true)
	m.lost = why
	return why
}

func (m *machine) Close() { close(m.calls) }
