package picture

import (
	"bytes"
	"fmt"
	"image"
	"image/gif"
	"math"
	"time"

	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/setting"
)

const (
	// MaxLength bounds an animation, which takes about 50 KB a second.
	MaxLength = time.Minute
	// tick is the shortest delay that browsers honour in a GIF.
	tick = 20 * time.Millisecond
)

// Rasteriser paints a figure. It returns red, green, blue and alpha for each pixel,
// row by row, and may reuse that memory in its next call. It fails with [MissingLetters] if it
// cannot draw some of the text.
type Rasteriser func(f *Figure) ([]byte, error)

// MissingLetters is the letters of a figure that no font at hand has. They would be drawn as boxes.
type MissingLetters string

func (m MissingLetters) Error() string {
	return "the GIF's font has no " + setting.Quote(string(m)) + ": change that text, or save an SVG, which uses the reader's fonts"
}

// GIF plays a run that has not begun, and returns the stretch from the link's "step"
// or "at" to its "until", at the speed of its "playback". It loops, unless the link has an
// "until" and no "repeat". end is the length of a recording, or 0.
func GIF(r *sim.Run, end time.Duration, width int, paint Rasteriser, progress Progress) ([]byte, error) {
	c := &camera{run: r, progress: progress}
	viewer, err := newViewer(c)
	if err != nil {
		return nil, err
	}
	opening, to, err := c.open(end)
	if err != nil {
		return nil, err
	}
	if viewer.chart != nil {
		to = opening.Wall // a sweep does not move
	}
	from, v := opening.Wall, r.Experiment().Values(link.All)
	stride := time.Duration(math.Round(float64(tick) * v.Float(link.Playback))) // of wall time, for each picture
	if to-from > MaxLength/tick*stride {
		return nil, fmt.Errorf("a GIF can last %.0f s, and this one would last %.0f s: bring at and until closer",
			MaxLength.Seconds(), math.Ceil((to-from).Seconds()/v.Float(link.Playback)))
	}
	out := reel{loops: v.Float(link.Until) == 0 || v.On(link.Repeat)}
	figure := &Figure{}
	var colours *quantiser
	for now := from; now < to || now == from; now += stride {
		c.done = float64(now-from) / float64(max(to-from, 1))
		if _, err := c.seek(sim.Moment{Wall: now}); err != nil {
			return nil, err
		}
		viewer.compose(figure, r, now, width)
		if colours == nil {
			colours = newQuantiser(figure)
		}
		pixels, err := paint(figure)
		if err != nil {
			return nil, err
		}
		changed, err := colours.changes(pixels, c.report)
		if err != nil {
			return nil, err
		}
		if changed != nil {
			if err := out.flush(); err != nil {
				return nil, err
			}
			out.frame = changed
		}
		out.delay += tick
	}
	err = out.flush()
	return append(out.data, trailer), err
}

// trailer ends a GIF file.
const trailer = ';'

// reel joins frames as they come. image/gif wants them all at once, which would be
// hundreds of megabytes, so each is encoded as a file of its own and unwrapped.
type reel struct {
	data  []byte
	loops bool
	frame *image.Paletted // waiting until its delay is known
	delay time.Duration
}

func (r *reel) flush() error {
	if r.frame == nil {
		return nil
	}
	var file bytes.Buffer
	err := gif.EncodeAll(&file, &gif.GIF{
		Image: []*image.Paletted{r.frame}, Delay: []int{int(r.delay / (10 * time.Millisecond))},
		Disposal: []byte{gif.DisposalNone},
		Config:   image.Config{ColorModel: r.frame.Palette, Width: r.frame.Rect.Dx(), Height: r.frame.Rect.Dy()},
	})
	if err != nil {
		return err
	}
	const header = 13 + 3*256 // the signature and screen, then a palette of over 128 colours
	if r.data == nil {
		r.data = append(r.data, file.Bytes()[:header]...)
		if r.loops {
			r.data = append(r.data, "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"...)
		}
	}
	r.data, r.frame, r.delay = append(r.data, file.Bytes()[header:file.Len()-1]...), nil, 0
	return nil
}
