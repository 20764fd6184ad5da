package native

import (
	"errors"

	"ticklab/sim/script"
)

// Engine runs no code in a WebAssembly program, which still builds. The page brings an engine of its own.
type Engine struct {
	Stop <-chan struct{}
}

// Start says so.
func (Engine) Start() (script.VM, error) {
	return nil, errors.New("QuickJS for Go programs does not compile to WebAssembly")
}
