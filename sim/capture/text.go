package capture

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

// meter counts the input against the limit, and reports progress.
type meter struct {
	r        io.Reader
	progress func(int64) bool
	count    int64
	err      error // kept, because bufio hands an error on only once
}

func (m *meter) Read(p []byte) (n int, _ error) {
	if m.err != nil {
		return 0, m.err
	}
	n, m.err = m.r.Read(p[:min(len(p), headBytes)])
	if m.count += int64(n); m.count > MaxBytes {
		m.err = errTooBig
	} else if m.progress != nil && !m.progress(m.count) {
		m.err = ErrCancelled
	}
	return n, m.err
}

// text returns the input as UTF-8 with no byte order mark and with "\n" ending each line.
func text(r io.Reader) (*bufio.Reader, error) {
	raw := bufio.NewReaderSize(r, headBytes)
	start, err := raw.Peek(4)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	r = raw
	// Without a mark, UTF-16 shows in the zero half of each ASCII character.
	switch s := string(start) + "...."; {
	case s[:2] == "\xff\xfe", s[0] != 0 && s[1] == 0 && s[2] != 0 && s[3] == 0:
		r = &wide{r: raw, high: 1}
	case s[:2] == "\xfe\xff", s[0] == 0 && s[1] != 0 && s[2] == 0 && s[3] != 0:
		r = &wide{r: raw}
	}
	in := bufio.NewReaderSize(&newlines{r: r}, headBytes)
	for {
		if start, _ := in.Peek(3); string(start) != "\uFEFF" {
			return in, nil // an error comes again at the next read
		}
		_, _ = in.Discard(3) // cannot fail after Peek
	}
}

// wide turns UTF-16 into UTF-8.
type wide struct {
	r     *bufio.Reader
	high  int  // the index of a unit's high byte
	first rune // of a surrogate pair
	out   bytes.Buffer
}

func (w *wide) Read(p []byte) (int, error) {
	for w.out.Len() == 0 {
		in, err := w.r.Peek(4096)
		if len(in) < 2 {
			return 0, err
		}
		for i := 0; i+1 < len(in); i += 2 {
			unit := rune(in[i+w.high])<<8 | rune(in[i+1-w.high])
			switch {
			case !utf16.IsSurrogate(unit):
				w.out.WriteRune(unit)
			case unit < 0xDC00:
				w.first = unit
			default:
				w.out.WriteRune(utf16.DecodeRune(w.first, unit))
			}
		}
		_, _ = w.r.Discard(len(in) &^ 1) // cannot fail after Peek
	}
	return w.out.Read(p)
}

// newlines turns "\r\n" and a lone "\r" into "\n".
type newlines struct {
	r       io.Reader
	afterCR bool
}

func (l *newlines) Read(p []byte) (int, error) {
	n, err := l.r.Read(p)
	if !l.afterCR && bytes.IndexByte(p[:n], '\r') < 0 {
		return n, err
	}
	kept := p[:0]
	for _, c := range p[:n] {
		if c == '\r' {
			kept = append(kept, '\n')
		} else if c != '\n' || !l.afterCR {
			kept = append(kept, c)
		}
		l.afterCR = c == '\r'
	}
	return len(kept), err
}

// leash fails once a decoder has read too far without finishing a row or a value.
// Otherwise one unclosed quote would pull a whole file into memory.
type leash struct {
	r     io.Reader
	since int  // bytes since the decoder's user last set it to 0
	last  byte // the last one read
}

func (l *leash) Read(p []byte) (int, error) {
	if l.since > maxLine {
		return 0, errors.New("a row or a value is over the limit of 1 MiB; is a quote left open?")
	}
	n, err := l.r.Read(p[:min(len(p), headBytes)])
	if l.since += n; n > 0 {
		l.last = p[n-1]
	}
	return n, err
}

func checkText(head []byte) error {
	switch s := string(head); {
	case strings.TrimSpace(s) == "":
		return errors.New("the file is empty")
	case strings.HasPrefix(s, "PK\x03\x04"), strings.HasPrefix(s, "\xd0\xcf\x11\xe0"):
		return errors.New("this is a zip archive or a spreadsheet: unpack it, or save it as CSV")
	case strings.HasPrefix(s, "\x1f\x8b"):
		return errors.New("this file is compressed with gzip: unpack it first")
	case binary(strings.TrimRight(s, "\x00\x1a")): // a crash can leave zeros at the end of a log
		return errors.New("this is a binary file, and a capture is text: CSV, JSON or a list of numbers")
	case strings.Contains(s[:min(len(s), 100)], "Hardware monitoring log"):
		return errors.New("this is MSI Afterburner's hardware log, whose rows are periodic samples and not frames: record with PresentMon or CapFrameX")
	case strings.HasPrefix(strings.TrimSpace(s), "<"):
		return errors.New("this is HTML or XML, not a capture; if it was downloaded, save the raw file")
	}
	return nil
}

// binary reports whether there are more control characters than a stray few.
func binary(head string) bool {
	controls := 0
	for _, c := range []byte(head) {
		if c < ' ' && c != '\t' && c != '\n' && c != '\x1b' {
			controls++
		}
	}
	return controls > len(head)/50
}

// printable makes a name from a file fit to show.
func printable(name string) string {
	const most = 60
	name = strings.Map(func(r rune) rune {
		if !unicode.IsPrint(r) {
			return -1
		}
		return r
	}, strings.TrimSpace(name))
	if utf8.RuneCountInString(name) > most {
		return string([]rune(name)[:most]) + "…"
	}
	return strings.Clone(name) // so as not to hold on to a whole row
}
