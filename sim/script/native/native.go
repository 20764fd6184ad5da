//go:build !wasm

// Package native is QuickJS for Go programs, as a [script.Engine]. It is slow to compile,
// so import it only where code must run.
package native

import (
	"errors"
	"time"

	"modernc.org/quickjs"

	"ticklab/sim/script"
	"ticklab/sim/script/guest"
)

const (
	// deadline ends the wait for a built-in function, which QuickJS cannot interrupt. It is
	// far more than [script.MaxTurns] take on a busy machine.
	deadline = 5 * time.Second
	// deepest is the limit on calls within calls.
	deepest = 1000
)

// Engine makes machines in this process.
type Engine struct{}

// machine is a QuickJS machine on a goroutine of its own, so that its caller can leave it behind.
type machine struct {
	calls   chan call
	answers chan answer
	timer   *time.Timer
	lost    bool // it is still in a call that passed the deadline
}

type call struct {
	request string
	allowed int
}

type answer struct {
	text   string
	checks int
	err    error
}

// Start returns a new machine.
func (Engine) Start() (script.VM, error) {
	m := &machine{calls: make(chan call), answers: make(chan answer, 1), timer: time.NewTimer(deadline)}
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
	defer vm.Close()
	vm.SetMemoryLimit(script.MaxMemory)
	vm.SetMaxStackSize(deepest)
	answerer, err := vm.EvalValue(guest.Source(), quickjs.EvalGlobal)
	m.answers <- answer{err: err}
	if err != nil {
		return
	}
	defer answerer.Free()
	meter := attachMeter(vm)
	defer meter.detach()

	ask := func(request string) (string, error) {
		result, err := answerer.Call(quickjs.UndefinedValue, request)
		if err == nil {
			_, err = vm.ExecutePendingJobs()
		}
		text, _ := result.(string)
		return text, err
	}
	for c := range m.calls {
		meter.checks, meter.allowed = 0, c.allowed
		text, err := ask(c.request)
		if text == "" && err == nil {
			text, err = ask("")
		}
		m.answers <- answer{text, meter.checks, withStack(err)}
	}
}

func withStack(err error) error {
	if thrown, ok := errors.AsType[*quickjs.Error](err); ok && thrown.Name != "" {
		return errors.New(thrown.Name + ": " + thrown.Message + "\n" + thrown.Stack)
	}
	return err
}

func (m *machine) Call(request string, allowed int) (text string, checks int, err error) {
	if m.lost {
		return "", 0, script.ErrSlow
	}
	m.timer.Reset(deadline)
	m.calls <- call{request, allowed}
	select {
	case a := <-m.answers:
		return a.text, a.checks, a.err
	case <-m.timer.C:
		m.lost = true
		return "", 0, script.ErrSlow
	}
}

func (m *machine) Close() { close(m.calls) }
