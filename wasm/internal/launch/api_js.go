package launch

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"syscall/js"

	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/share"
	"ticklab/wasm/internal/driver"
	"ticklab/wasm/internal/remote"
)

// publish hands the loader the functions behind window.ticklab. Each returns JSON
// text, or an Error for the loader to throw.
func publish(lab *driver.Driver, b browser) {
	player := lab.Player()
	b.bridge.Call("publish", map[string]any{
		"report": answering(func([]js.Value) any { return result(player.Report(), nil) }),
		"run":    answering(func(args []js.Value) any { return result(run(player.Experiment().Catalog(), args[0], args[1])) }),
	})
}

// answering makes a function for scripts, to which a panic is an error like any other.
func answering(f func(args []js.Value) any) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) (answer any) {
		defer func() {
			if cause := recover(); cause != nil {
				answer = result(sim.Report{}, fmt.Errorf("a fault stopped it: %v", cause))
			}
		}()
		return f(args)
	})
}

func result(report sim.Report, err error) any {
	var text []byte
	if err == nil {
		text, err = json.Marshal(report)
	}
	if err != nil {
		return js.Global().Get("Error").New("ticklab: " + err.Error())
	}
	return string(text)
}

func run(catalog link.Catalog, address, options js.Value) (sim.Report, error) {
	if !typeIs(address, "String") {
		return sim.Report{}, errors.New("the link must be a string")
	}
	length, err := readLength(options)
	if err != nil {
		return sim.Report{}, err
	}
	contents, err := share.Read(catalog, address.String())
	if err != nil {
		return sim.Report{}, err
	}
	return contents.Simulate(length)
}

func readLength(options js.Value) (sim.Length, error) {
	if options.IsUndefined() || options.IsNull() {
		return sim.Length{}, nil
	}
	if !typeIs(options, "Object") {
		return sim.Length{}, errors.New("the options must be {seconds} or {steps}")
	}
	seconds, steps := options.Get("seconds"), options.Get("steps")
	switch {
	case seconds.IsUndefined() && steps.IsUndefined():
		return sim.Length{}, nil
	case typeIs(seconds, "Number") && steps.IsUndefined():
		return sim.Seconds(seconds.Float()), nil
	case typeIs(steps, "Number") && seconds.IsUndefined() && steps.Float() == math.Round(steps.Float()):
		return sim.Steps(int64(min(max(steps.Float(), -1), sim.Budget))), nil
	default:
		return sim.Length{}, errors.New("give a number of seconds or a whole number of steps, not both")
	}
}

// typeIs stands in for js.Value.Type, which panics on a BigInt.
func typeIs(v js.Value, name string) bool {
	return js.Global().Get("Object").Get("prototype").Get("toString").Call("call", v).String() == "[object "+name+"]"
}

// answerParent lets the page that holds this one command it.
func answerParent(lab *driver.Driver, b browser, suffices remote.Suffices) {
	server := remote.New(lab.Player(), b.Link, func(message []byte) { b.bridge.Call("post", string(message)) })
	server.Touched = func() bool { return b.bridge.Call("touched").Bool() }
	server.Suffices = suffices
	server.HandOver = func(address string, place, message []byte) {
		b.bridge.Call("handOver", address, string(place), string(message))
	}
	if place := b.bridge.Get("handedPlace").String(); place != "" {
		go takeOver(lab, b, server, place)
	} else if listen(lab, b, server) {
		server.Ready()
	}
}

// takeOver goes to where the small module stood, and then answers in its stead.
func takeOver(lab *driver.Driver, b browser, server *remote.Server, place string) {
	for !server.TakeOver([]byte(place)) {
		yield()
	}
	lab.Refresh()
	listen(lab, b, server)
}

// listen reports whether there is a parent to listen to.
func listen(lab *driver.Driver, b browser, server *remote.Server) bool {
	framed := b.bridge.Call("listen", js.FuncOf(func(_ js.Value, args []js.Value) any {
		lab.Guard(func() { server.Handle([]byte(args[0].String())) })
		lab.Refresh()
		return nil
	})).Bool()
	if framed {
		lab.Watch(server.Observe)
	}
	return framed
}
