package yourcode

import (
	"errors"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"ticklab/app/internal/host"
	"ticklab/sim/script"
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
	return quickJS{engine, app.ValueOf(script.Guest())}, nil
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

func (m machine) Call(request string, allowed script.Work) (answer string, used script.Work, err error) {
	checks, rest, _ := strings.Cut(m.call.Invoke(request, allowed.Checks, allowed.Fuel).String(), " ")
	fuel, outcome, _ := strings.Cut(rest, " ")
	used.Checks, _ = strconv.Atoi(checks)
	used.Fuel, _ = strconv.ParseInt(fuel, 10, 64)
	if answer, ok := strings.CutPrefix(outcome, "="); ok {
		return answer, used, nil
	}
	return "", used, errors.New(strings.TrimPrefix(outcome, "!"))
}

func (m machine) Close() { m.end.Invoke() }
