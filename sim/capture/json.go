package capture

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"ticklab/sim/setting"
)

// jsonStart returns where JSON begins, below any comments or Markdown fence, or -1.
func jsonStart(head []byte) int {
	rest := bytes.TrimLeft(head, " \t\n")
	for comment(string(rest[:min(len(rest), 3)])) {
		_, rest, _ = bytes.Cut(rest, []byte("\n"))
		rest = bytes.TrimLeft(rest, " \t\n")
	}
	inside, array := bytes.CutPrefix(rest, []byte("["))
	inside = bytes.TrimSpace(inside)
	// A title may be in brackets too.
	if bytes.HasPrefix(rest, []byte("{")) || array && (len(inside) == 0 || strings.IndexByte(`-0123456789[]{"n`, inside[0]) >= 0) {
		return len(head) - len(rest)
	}
	return -1
}

// walker goes through JSON token by token, because a CapFrameX file can be hundreds
// of megabytes, of which one array in each run matters.
type walker struct {
	*builder
	source  *leash
	decoder *json.Decoder
	runs    int
}

func (b *builder) readJSON(in io.Reader) error {
	w := &walker{builder: b, source: &leash{r: in}}
	w.decoder, b.Format = json.NewDecoder(w.source), "JSON"
	w.decoder.UseNumber() // most numbers are passed over, so do not parse them
	err := w.values()
	var syntax *json.SyntaxError
	switch {
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		if b.frames == 0 {
			return errors.New("the JSON is cut short before any frame times")
		}
		b.Warnings = append(b.Warnings, "the JSON is cut short; the frames before the cut were read")
	case errors.As(err, &syntax):
		return fmt.Errorf("the JSON is broken near byte %d: %s", w.decoder.InputOffset(), printable(err.Error()))
	case err != nil:
		return err
	case b.frames == 0 && b.options.Column != "":
		return fmt.Errorf("the JSON has no numbers named %s", setting.Quote(b.options.Column))
	case b.frames == 0 && b.Skipped == nil, b.frames == 1 && w.runs == 0 && b.Column != "": // one "duration" is no capture
		return errors.New("the JSON has no frame times: it is neither an array of numbers nor a CapFrameX capture; " +
			"if an array in it has them, give its name as the column")
	}
	return nil
}

// values reads to the end: one value, or one to a line.
func (w *walker) values() error {
	for first := true; ; first = false {
		token, err := w.token()
		var syntax *json.SyntaxError
		switch {
		case !first && errors.As(err, &syntax):
			w.Warnings = append(w.Warnings, "the text after the JSON was ignored")
			return nil
		case !first && errors.Is(err, io.EOF):
			return nil
		case err == nil:
			err = w.value(token, "", 0)
		}
		if err != nil {
			return err
		}
	}
}

func (w *walker) token() (json.Token, error) {
	w.source.since = 0
	return w.decoder.Token()
}

// value reads the value that starts with a token. It has the given name in its object.
func (w *walker) value(token json.Token, name string, depth int) error {
	switch {
	case depth > 32:
		return errors.New("the JSON is nested too deeply to be a capture")
	case token == json.Delim('['):
		return w.array(name, depth)
	case token == json.Delim('{'):
		return w.object(name, depth)
	}
	// Objects that each hold one frame, in an array or one to a line.
	if text, ok := token.(json.Number); ok && name != "" && depth <= 2 && w.wants(name) {
		return w.number(nil, string(text))
	}
	return nil
}

func (w *walker) object(parent string, depth int) error {
	for {
		token, err := w.token()
		name, more := token.(string)
		if more && parent == "CaptureData" && !w.wants(name) {
			// CapFrameX's other columns are most of its file. Passing over one whole is
			// several times faster than by tokens, at the price of buffering it.
			w.source.since = maxLine - maxColumn
			err = w.decoder.Decode(&ignored{})
		} else if more {
			if token, err = w.token(); err == nil {
				err = w.value(token, name, depth+1)
			}
		}
		if err != nil || !more {
			return err
		}
	}
}

type ignored struct{}

func (*ignored) UnmarshalJSON([]byte) error { return nil }

func (w *walker) array(name string, depth int) error {
	var key []byte
	wanted := depth == 0 && w.options.Column == ""
	if name != "" && w.wants(name) {
		w.runs++
		wanted, key = true, fmt.Append(nil, "run ", w.runs)
	}
	// A number is added one behind, because the last in a file that was cut may lack digits.
	for held := ""; ; {
		token, err := w.token()
		if err != nil {
			if held != "" {
				w.skip("the last number may be cut short", 0)
			}
			return err
		}
		if held != "" {
			if err := w.number(key, held); err != nil {
				return err
			}
		}
		held = ""
		switch token := token.(type) {
		case json.Delim:
			if token == ']' {
				return nil
			}
			if err := w.value(token, "", depth+1); err != nil {
				return err
			}
		case json.Number:
			if wanted {
				held = string(token)
			}
		default:
			if wanted {
				held = fmt.Sprint(token, " ") // a number in quotes, or else one to skip
			}
		}
	}
}

func (w *walker) number(key []byte, text string) error {
	x, unit, ok := cellNumber(text, false)
	if !ok {
		w.skip(noNumber, 0)
		return nil
	}
	return w.add(key, x, unit, 0)
}

// wants reports whether a name holds frame times. The first that does decides for the file.
func (w *walker) wants(name string) bool {
	if w.Format == "JSON" && w.options.Column == "" && strings.EqualFold(name, "MsBetweenPresents") {
		*w.builder = builder{Capture: Capture{Unit: w.Unit}, options: w.options, byKey: map[string]*series{}} // forget any guess
		w.runs = 0
	}
	if w.Column != "" {
		return printable(name) == w.Column
	}
	p, ok := recognise([]string{name}, w.options.Column)
	if !ok || p.guessed && p.meaning != lengths && !slices.Contains([]string{"timestamp", "timestamps"}, squash(name)) {
		return false
	}
	w.Column, w.meaning, w.named = printable(name), p.meaning, p.unit
	if p.format == "PresentMon" {
		w.Format = "CapFrameX"
	} else if p.guessed {
		w.Assumed = append(w.Assumed, "took the frame times from "+setting.Quote(name))
	}
	return true
}
