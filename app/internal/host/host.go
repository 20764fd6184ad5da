// Package host calls the page's own scripts. Outside a browser it does nothing.
package host

import (
	"errors"
	"unsafe"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Bridge returns the object that holds the scripts' functions: see web/static/js/bridge.js.
func Bridge() app.Value { return app.Window().Get("ticklabBridge") }

// Version returns ticklab's version.
func Version() string { return Bridge().Get("version").String() }

// Dress sets the document's theme and colours, and whether it shows the compact view, for the style sheet to read.
func Dress(theme, colors string, compact bool) {
	root := app.Window().Get("document").Get("documentElement").Get("dataset")
	Bridge().Call("wear", theme, colors)
	root.Set("embed", map[bool]string{false: "0", true: "1"}[compact])
	Bridge().Call("fit")
}

// ReducedMotion reports whether the reader's system asks for things not to move unasked.
func ReducedMotion() bool { return matches("(prefers-reduced-motion: reduce)") }

// Wide reports whether the settings have room beside the lanes. See layout.css.
func Wide() bool { return matches("(width >= 900px)") }

func matches(query string) bool { return app.Window().Call("matchMedia", query).Get("matches").Bool() }

// OnEscape calls back when Escape goes down, before anything else hears of it.
func OnEscape(pressed func()) {
	const capture = true
	app.Window().Call("addEventListener", "keydown", app.FuncOf(func(_ app.Value, args []app.Value) any {
		if args[0].Get("key").String() == "Escape" {
			pressed()
		}
		return nil
	}), capture)
}

// KeepAddress leaves the present address in the history, for the Back button.
func KeepAddress() { Bridge().Call("keepAddress") }

func toJS(content []byte) app.Value {
	array := app.Window().Get("Uint8Array").New(len(content))
	app.CopyBytesToJS(array, content)
	return array
}

// Save offers a file to the reader.
func Save(name, mediaType string, pieces ...[]byte) {
	args := []any{name, mediaType}
	for _, piece := range pieces {
		args = append(args, toJS(piece))
	}
	Bridge().Call("save", args...)
}

// SaveOffline offers the page as one file that opens a link. home is the address of
// the site. It blocks, so call it from a job.
func SaveOffline(link, home string) error {
	// The promise never rejects. It resolves to the reason for a failure, or to "".
	failure, _ := await(Bridge().Call("saveOffline", link, home))
	if failure.String() != "" {
		return errors.New(failure.String())
	}
	return nil
}

// Rasterise paints a display list on a canvas, and copies its RGBA pixels into a slice of their
// size. inks holds CSS colours, and boxes the x, y, width and height of each surface.
func Rasterise(pixels []byte, list []float32, width, height int, inks, boxes []any) {
	content := toJS(unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(list))), 4*len(list)))
	app.CopyBytesToGo(pixels, Bridge().Call("rasterise", content, width, height, inks, boxes))
}

// MissingLetters returns those of some letters that [Rasterise] would draw as boxes.
func MissingLetters(letters string) string { return Bridge().Call("missingLetters", letters).String() }

// PrefersDark reports whether the reader's system asks for dark colours.
func PrefersDark() bool { return matches("(prefers-color-scheme: dark)") }
