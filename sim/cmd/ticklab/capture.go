package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"ticklab/sim/capture"
	"ticklab/sim/diagnose"
	"ticklab/sim/loop"
)

const captureHelp = `  --stream S   the capture's stream, process, run or lane: its number, or part of its name
  --unit U     the unit of its numbers: s, ms, us or ns
  --column C   its column of frame times, or their label in a log: a name, or a number from 1
  --values V   what its numbers are: lengths of frames, timestamps, or rates in fps
`

// stdin is what the file "-" reads.
var stdin io.Reader = os.Stdin

// captureChoice is what the user has said about how to read a capture.
type captureChoice struct{ stream, unit, column, values string }

func captureFlags(flags *flag.FlagSet) *captureChoice {
	c := &captureChoice{}
	flags.StringVar(&c.stream, "stream", "", "")
	flags.StringVar(&c.column, "column", "", "")
	oneOf := func(name string, value *string, options ...string) {
		flags.Func(name, "", func(text string) error {
			if *value = strings.ToLower(text); !slices.Contains(options, *value) {
				return errors.New("want one of " + strings.Join(options, ", "))
			}
			return nil
		})
	}
	oneOf("unit", &c.unit, "s", "ms", "us", "µs", "ns")
	oneOf("values", &c.values, "lengths", "timestamps", "rates")
	return c
}

// source says where frames came from.
type source struct {
	Format   string   `json:"format"`
	Stream   string   `json:"stream"`
	Column   string   `json:"column"`
	Skipped  int      `json:"skipped"`
	Warnings []string `json:"warnings"`

	sampled bool
}

func (s source) String() string {
	text := s.Format
	if s.Column != "" {
		text += ", column " + s.Column
	}
	if s.Stream != "frames" {
		text += ", " + s.Stream
	}
	return text
}

func (c *captureChoice) read(name string) (stream capture.Stream, from source, err error) {
	read, err := c.open(name)
	index := 0
	if err == nil {
		index, err = read.Pick(c.stream)
	}
	if err != nil {
		if path := (*fs.PathError)(nil); errors.As(err, &path) {
			err = path.Err // which would name the file again
		}
		return stream, from, fmt.Errorf("%q: %w", name, err)
	}
	stream = read.Streams[index]
	from = source{Format: read.Format, Stream: stream.Name, Column: read.Column, Warnings: read.Notes(index), sampled: read.Sampled}
	for _, skip := range read.Skipped {
		from.Skipped += skip.Rows
	}
	return stream, from, nil
}

func (c *captureChoice) open(name string) (*capture.Capture, error) {
	options := capture.Options{Unit: c.unit, Column: c.column, Values: c.values}
	if name == "-" {
		return capture.Read(stdin, options)
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil {
		options.Size = info.Size()
	}
	return capture.Read(file, options)
}

// study is what inspect and compare start from.
type study struct {
	capture.Stream
	from    source
	options diagnose.Options
	asJSON  bool
	links   []string
}

// newStudy reads the arguments, which are a file and up to so many links, and the file.
func newStudy(args []string, help string, links int, stdout io.Writer) (s study, err error) {
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	flags.BoolVar(&s.asJSON, "json", false, "")
	flags.Func("rate", "", func(text string) error {
		rate, ok := parseAmount(text, "Hz")
		if !ok || rate < loop.Rate.Min || rate > loop.Rate.Max {
			return errors.New("want " + loop.Rate.Range())
		}
		s.options.Rate = rate
		return nil
	})
	choice := captureFlags(flags)
	rest, err := parseFlags(flags, args, help, stdout)
	if err != nil {
		return s, err
	}
	if len(rest) == 0 || len(rest) > 1+links {
		return s, usageError{fmt.Errorf(`want one file, or "-" for standard input, but got %d arguments`, len(rest))}
	}
	s.links = rest[1:]
	s.Stream, s.from, err = choice.read(rest[0])
	s.options.Displayed, s.options.Sampled = s.Displayed, s.from.sampled
	return s, err
}
