package host

import (
	"errors"
	"io"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// File is a file that the browser holds, such as one that the reader has picked, dropped or pasted.
type File struct{ value app.Value }

// NewFile hands some bytes to the browser.
func NewFile(name string, content []byte) File { return fileOf(name, toJS(content)) }

// Named returns the same content under another name, without copying it.
func (f File) Named(name string) File { return fileOf(name, f.value) }

func fileOf(name string, content app.Value) File {
	return File{app.Window().Get("File").New([]any{content}, name)}
}

// FirstFile returns the first file of an input element or a DataTransfer.
func FirstFile(holder app.Value) (File, bool) {
	if !holder.Truthy() || holder.Get("files").Length() == 0 {
		return File{}, false
	}
	return File{holder.Get("files").Index(0)}, true
}

// Name returns the file's name.
func (f File) Name() string { return f.value.Get("name").String() }

// Size returns its length in bytes.
func (f File) Size() int64 { return int64(f.value.Get("size").Float()) }

// Open returns a reader that holds one piece of the file at a time. It blocks, so
// use it from a job.
func (f File) Open() io.Reader { return &fileReader{file: f} }

type fileReader struct {
	file         File
	offset       int64
	buffer, rest []byte
}

func (r *fileReader) Read(out []byte) (int, error) {
	const piece = 1 << 20
	if len(r.rest) == 0 {
		if r.offset >= r.file.Size() {
			return 0, io.EOF
		}
		content, ok := await(r.file.value.Call("slice", float64(r.offset), float64(r.offset+piece)).Call("arrayBuffer"))
		if !ok {
			return 0, errors.New("the browser could not read it; it may be a folder, or have changed since it was picked")
		}
		if r.buffer == nil {
			r.buffer = make([]byte, piece)
		}
		r.rest = r.buffer[:app.CopyBytesToGo(r.buffer, app.Window().Get("Uint8Array").New(content))]
		r.offset += piece
	}
	n := copy(out, r.rest)
	r.rest = r.rest[n:]
	return n, nil
}

// await blocks until a promise is settled, and reports whether it was fulfilled.
func await(promise app.Value) (value app.Value, fulfilled bool) {
	settled := make(chan bool, 1)
	handler := func(outcome bool) app.Func {
		return app.FuncOf(func(_ app.Value, args []app.Value) any {
			value = args[0]
			settled <- outcome
			return nil
		})
	}
	yes, no := handler(true), handler(false)
	defer yes.Release()
	defer no.Release()
	promise.Call("then", yes, no)
	fulfilled = <-settled
	return value, fulfilled
}

// Yield blocks until the browser has had a turn. A short sleep would not do: Go gives the thread
// back only when it has nothing to run, and a redraw can outlast the sleep.
func Yield() {
	if !app.IsClient {
		time.Sleep(time.Millisecond)
		return
	}
	await(Bridge().Call("nextTask"))
}

// NextFrame blocks until the browser's next animation frame, and returns its timestamp.
func NextFrame() time.Duration {
	stamp := make(chan float64, 1)
	callback := app.FuncOf(func(_ app.Value, args []app.Value) any {
		stamp <- args[0].Float()
		return nil
	})
	defer callback.Release()
	app.Window().Call("requestAnimationFrame", callback)
	return time.Duration(<-stamp * 1e6).Round(time.Microsecond)
}

// OnDrop calls back when a file is dropped anywhere on the page. Left to itself, the
// browser would leave the page to show the file.
func OnDrop(dropped func(File)) {
	document := app.Window().Get("document")
	for _, event := range []string{"dragover", "drop"} {
		document.Call("addEventListener", event, app.FuncOf(func(_ app.Value, args []app.Value) any {
			transfer := args[0].Get("dataTransfer")
			if transfer.Truthy() && transfer.Get("types").Call("includes", "Files").Bool() {
				args[0].Call("preventDefault")
			}
			if file, ok := FirstFile(transfer); ok && event == "drop" {
				dropped(file)
			}
			return nil
		}))
	}
}
