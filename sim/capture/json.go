package capture

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
)

// jsonStart returns where JSON begins, below any comments or Markdown fence, or -1.
func jsonStart(head string) int {
	rest := strings.TrimLeft(head, " \t\n")
	for comment(rest) {
		_, rest, _ = strings.Cut(rest, "\n")
		rest = strings.TrimLeft(rest, " \t\n")
	}
	if isObject(rest) || isArray(rest) {
		return len(head) - len(rest)
	}
	return -1
}

// isObject tells the start of an object from a log's tag, such as "{render} dt: 16.7".
func isObject(text string) bool {
	inside, found := strings.CutPrefix(text, "{")
	inside = strings.TrimSpace(inside)
	return found && (inside == "" || inside[0] == '"' || inside[0] == '}')
}

// isArray tells the start of an array from a title or a log's tag, such as "[09:20:12] dt: 16.7".
func isArray(text string) bool {
	line, _, _ := strings.Cut(text, "\n")
	inside, found := strings.CutPrefix(line, "[")
	inside, after, closed := strings.Cut(strings.TrimSpace(inside), "]")
	switch {
	case !found:
		return false
	case inside == "" || strings.IndexByte(`[{"`, inside[0]) >= 0:
		return true
	case closed && strings.ContainsAny(after, "0123456789"):
		return false
	}
	first, _, _ := strings.Cut(inside, ",")
	return json.Valid([]byte(first))
}

// walker goes through JSON piece by piece, because a file can be hundreds of megabytes,
// of which little matters.
type walker struct {
	*builder
	source  *bounded
	decoder *json.Decoder
	depth   int
}

// readJSON reads a file whose text starts with head.
func (b *builder) readJSON(in io.Reader, head string) error {
	w := &walker{builder: b, source: &bounded{r: in, limit: maxValue}}
	w.decoder = json.NewDecoder(w.source)
	w.decoder.UseNumber() // most numbers are passed over, so do not parse them
	var format jsonFormat
	switch {
	case isCapFrameX(head):
		format = &capFrameX{walker: w}
	case isChrome(head):
		format = &chrome{walker: w}
	case isFirefox(head):
		format = &firefox{walker: w}
	default:
		format = &ownJSON{walker: w, fields: map[string]*jsonField{}}
	}
	err := format.read()
	cut := errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)
	var syntax *json.SyntaxError
	if errors.As(err, &syntax) && !cut {
		return fmt.Errorf("the JSON is broken near byte %d: %s", w.decoder.InputOffset(), printable(err.Error()))
	} else if err != nil && !cut {
		return err
	}
	err = format.finish()
	switch {
	case cut && b.frames == 0:
		return errors.New("the JSON is cut short before any frame times")
	case cut:
		b.warn("the JSON is cut short; the frames before the cut were read")
	}
	return err
}

// jsonFormat is one kind of JSON file.
type jsonFormat interface {
	read() error
	// finish hands what was read to the builder, even if the file was cut short.
	finish() error
}

func (w *walker) token() (json.Token, error) {
	w.source.since = 0
	return w.decoder.Token()
}

// decode reads the next value whole. A part of it that has the wrong type is left out.
func (w *walker) decode(value any) error {
	w.source.since = 0
	err := w.decoder.Decode(value)
	if wrong := (*json.UnmarshalTypeError)(nil); errors.As(err, &wrong) {
		return nil
	}
	return err
}

// each reads an object or an array, and calls visit to read each value in it. An array's
// have no key. Any other value is passed over.
func (w *walker) each(visit func(key string) error) error {
	token, err := w.token()
	if err != nil {
		return err
	}
	return w.within(token, visit)
}

// within is each, for a value whose first token has been read.
func (w *walker) within(first json.Token, visit func(key string) error) error {
	const deepest = 100
	if first != json.Delim('{') && first != json.Delim('[') {
		return nil
	}
	w.depth++
	if w.depth > deepest {
		return fmt.Errorf("the JSON is nested beyond the limit of %d levels", deepest)
	}
	for w.decoder.More() {
		var key string
		if first == json.Delim('{') {
			token, err := w.token()
			if err != nil {
				return err
			}
			key, _ = token.(string)
		}
		if err := visit(key); err != nil {
			return err
		}
	}
	w.depth--
	_, err := w.token()
	return err
}

// rawValue is told the text of a value, which is many times faster than reading its tokens.
type rawValue struct{ visit func(text []byte) error }

func (r *rawValue) UnmarshalJSON(text []byte) error { return r.visit(text) }

// eachRaw reads an array, and visits the text of each value in it.
func (w *walker) eachRaw(visit func(text []byte) error) error {
	raw := &rawValue{visit}
	return w.each(func(string) error { return w.decode(raw) })
}

var ignore = &rawValue{func([]byte) error { return nil }}

// pass passes over a value, holding no more of it than one element of an array.
func (w *walker) pass() error {
	return w.each(func(key string) error {
		if key == "" {
			return w.decode(ignore)
		}
		return w.pass()
	})
}
