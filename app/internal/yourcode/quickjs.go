package yourcode

import (
	"errors"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"ticklab/app/internal/host"
	"ticklab/sim/script"
	"ticklab/sim/script/guest"
)

// quickJS is the engine of web/code/machines.js.
type quickJS struct {
	engine app.Value
	guest  app.Value // the guest's source, turned into a JavaScript string once
}

func downloadQuickJS() (script.Engine, error) {
	engine, err := host.LoadCode("engine")
	if err != nil {
		return nil, err
	}
	return quickJS{engine, app.ValueOf(guest.Source())}, nil
}

func downloadEditor() error {
	_, err := host.LoadCode("editor")
	return err
}

func (q quickJS) Start() (script.VM, error) {
	m := q.engine.Call("start", q.guest, script.MaxMemory)
	if m.Type() == app.TypeString {
		return nil, errors.New("QuickJS could not start (" + m.String() + ")")
	}
	return machine{m.Get("call"), m.Get("close")}, nil
}

// machine holds the two functions of a TicklabMachine.
type machine struct{ call, end app.Value }

func (m machine) Call(request string, allowed int) (answer string, checks int, err error) {
	count, outcome, _ := strings.Cut(m.call.Invoke(request, allowed).String(), " ")
	checks, _ = strconv.Atoi(count)
	if answer, ok := strings.CutPrefix(outcome, "="); ok {
		return answer, checks, nil
	}
	if outcome == "!slow" {
		return "", checks, script.ErrSlow
	}
	return "", checks, errors.New(strings.TrimPrefix(outcome, "!"))
}

func (m machine) Close() { m.end.Invoke() }
