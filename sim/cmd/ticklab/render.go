package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"time"

	"ticklab/sim"
	"ticklab/sim/picture"
	"ticklab/sim/picture/raster"
)

func init() {
	commands = append(commands, command{"render", "draw a link as an SVG still or an animated GIF", render})
}

const renderHelp = `Usage: ticklab render LINK -o FILE.svg|FILE.gif [--width N]

Draws LINK on the model clock, or the recorded run that it holds. Its "view"
picks the picture: lanes, timeline, accumulator, blend, packets, miss or sweep.

  -o FILE    where to write; its ending picks the format
  --width N  in pixels, from 320 to 2000 (default 720)
` + codeHelp + `
A GIF covers the link's "at" to its "until", at the speed of "playback". It lasts
5 s or to the end of a recording unless given, and 60 s at most. It loops, unless
there is an "until" without "repeat". A still shows "at" or, with none, where the
GIF would end. A "step" takes the place of "at". Both show "caption", "label",
"theme" and "colors".

  ticklab render 'load=50&at=2&until=6&repeat=1' -o tunnelling.gif
  ticklab render 'loop=fixed&hz=45&view=accumulator&playback=0.02&at=1' -o tank.gif
`

func render(args []string, stdout, stderr io.Writer) error {
	flags := flag.NewFlagSet("render", flag.ContinueOnError)
	path, width := flags.String("o", "", ""), flags.Int("width", picture.Width, "")
	code := codeFlags(flags)
	links, err := parseFlags(flags, args, renderHelp, stdout)
	links = code.orNoLink(links)
	format := strings.ToLower(filepath.Ext(*path))
	switch {
	case err != nil:
		return err
	case len(links) != 1:
		return notOneLink(links)
	case format != ".svg" && format != ".gif":
		return usageError{errors.New("want -o with a file that ends in .svg or .gif")}
	case *width < picture.MinWidth || *width > picture.MaxWidth:
		return usageError{fmt.Errorf("--width must be from %d to %d", picture.MinWidth, picture.MaxWidth)}
	}
	file, err := newOutput(*path)
	if err != nil {
		return err
	}
	contents, err := code.read(links[0])
	if err != nil {
		return err
	}
	run, end, notices, err := contents.Start()
	if err != nil {
		return err
	}
	printWarnings(stderr, notices)

	meter := newMeter(stderr, "Drawing")
	content, err := draw(format, run, end, *width, func(done float64) bool {
		meter.show(done)
		return true
	})
	meter.clear()
	if err != nil {
		return err
	}
	printWarnings(stderr, run.Warnings())
	return file.write(content)
}

func draw(format string, run *sim.Run, end time.Duration, width int, progress picture.Progress) ([]byte, error) {
	if format == ".svg" {
		figure, err := picture.Still(run, end, width, progress)
		if err != nil {
			return nil, err
		}
		return []byte(figure.SVG()), nil
	}
	painter, err := raster.New()
	if err != nil {
		return nil, err
	}
	return picture.GIF(run, end, width, painter.Pixels, progress)
}
