package capture

import (
	"bufio"
	"bytes"
	"compress/flate"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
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
	m.count += int64(n)
	if m.count > MaxBytes {
		m.err = errTooBig
	} else if m.progress != nil && !m.progress(m.count) {
		m.err = ErrCancelled
	}
	return n, m.err
}

const gzipMagic = "\x1f\x8b"

// text returns the input unpacked, as UTF-8 and with "\n" ending each line.
func text(r io.Reader, progress func(int64) bool) (*bufio.Reader, error) {
	file := &meter{r: r, progress: progress}
	raw := bufio.NewReaderSize(file, headBytes)
	if start, _ := raw.Peek(2); string(start) == gzipMagic { // an error comes again at the next read
		unpacked, err := gzip.NewReader(raw)
		if err != nil {
			return nil, gzipError(err)
		}
		// A little of the file can unpack to a lot, so that is counted and reported too.
		again := func(int64) bool { return progress == nil || progress(file.count) }
		raw = bufio.NewReaderSize(&meter{r: gunzip{unpacked}, progress: again}, headBytes)
	}
	start, _ := raw.Peek(headBytes)
	if err := foreignBytes(string(start)); err != nil {
		return nil, err
	}
	decoded := transform.NewReader(raw, encoding.BOMOverride(transform.Nop))
	return bufio.NewReaderSize(&newlines{r: decoded}, headBytes), nil
}

// gunzip gives the errors of a gzip reader in plain words.
type gunzip struct{ io.Reader }

func (g gunzip) Read(p []byte) (int, error) {
	n, err := g.Reader.Read(p)
	return n, gzipError(err)
}

func gzipError(err error) error {
	var corrupt flate.CorruptInputError
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, gzip.ErrHeader) || errors.Is(err, gzip.ErrChecksum) || errors.As(err, &corrupt) {
		return errors.New("the gzip file is damaged or cut short")
	}
	return err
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

// bounded fails once a decoder has read too far without finishing a row or a value.
// Otherwise one unclosed quote would pull a whole file into memory.
type bounded struct {
	r     io.Reader
	limit int
	since int  // bytes since the decoder's user last set it to 0
	last  byte // the last one read
}

func (b *bounded) Read(p []byte) (int, error) {
	if b.since > b.limit {
		return 0, fmt.Errorf("a row or a value is over the limit of %d MiB; is a quote left open?", b.limit>>20)
	}
	n, err := b.r.Read(p[:min(len(p), headBytes)])
	b.since += n
	if n > 0 {
		b.last = p[n-1]
	}
	return n, err
}

// eachLine visits the lines of a text, numbered from 1. The last may have no newline.
func eachLine(in io.Reader, visit func(text string, line int) error) error {
	source := &bounded{r: in, limit: maxLine}
	lines := bufio.NewReader(source)
	for line := 1; ; line++ {
		text, err := lines.ReadString('\n')
		if err != nil && !errors.Is(err, io.EOF) {
			return err
		}
		source.since = 0
		if failed := visit(text, line); failed != nil || err != nil {
			return failed
		}
	}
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
