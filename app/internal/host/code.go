package host

import (
	"errors"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// LoadCode downloads the "engine" or the "editor" of Your code, and returns what its script
// gives: see web/static/js/code-bundles.d.ts. It blocks, so call it from a goroutine.
func LoadCode(part string) (app.Value, error) {
	// The promise never rejects. It resolves to text if there is a failure to explain.
	value, _ := await(Bridge().Call("loadCode", part))
	if value.Type() == app.TypeString {
		return nil, errors.New(value.String())
	}
	return value, nil
}

// Framed reports whether the page is in a frame of another.
func Framed() bool { return Bridge().Call("framed").Bool() }
