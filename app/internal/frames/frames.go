// Package frames is the "Your frames" dialog: importing a capture, what is wrong
// with it, and what different loops make of it. Nothing leaves the browser.
package frames

import (
	"errors"
	"slices"
	"time"

	"ticklab/app/internal/host"
	"ticklab/app/internal/html"
	"ticklab/app/internal/job"
	"ticklab/app/internal/page"
	"ticklab/sim/capture"
	"ticklab/sim/diagnose"
)

const name = "Your frames"

// source is a file that can be read again, with other options. Its name is for a heading.
type source struct{ host.File }

// study is one stream of a capture, and all that was worked out about it. It is
// replaced whole, so a file that fails leaves the last one as it was.
type study struct {
	source     *source
	options    capture.Options
	capture    *capture.Capture
	stream     int
	streamName string  // by which the stream is found when the source is read again
	rate       float64 // the game's steps a second, or 0 if the reader has not said

	times   []time.Duration
	report  *diagnose.Report
	buckets []bucket
	loops   []diagnose.Row
}

type dialog struct {
	page *page.Page
	jobs job.Runner

	study    *study
	from, to float64 // the chosen stretch, in seconds
	kept     *source // the one that is in the browser's storage
	failed   *study  // the last that could not be read, to try again with other options

	timesPlot, histogram func() html.Element
	legend               *page.Legend
}

// Add adds the dialog to a page.
func Add(p *page.Page) {
	d := &dialog{page: p, jobs: job.Runner{Redraw: p.Redraw}}
	d.timesPlot, d.histogram = p.AddPlot(false, d.drawTimes), p.AddPlot(false, d.drawHistogram)
	d.legend = p.NewLegend("frames-legend", "the plots", keyPlots)
	p.AddDialog(page.Part{Name: name, View: d.view, Opened: d.restore, Closed: d.jobs.Cancel})
	p.AddOwn(name, "Bring a log or a trace of frame times, and see what makes it stutter.", func() { p.Show(name) })
	if !p.Compact() {
		host.OnDrop(func(f host.File) {
			p.Show(name)
			d.readFile(f)
		})
	}
}

func (d *dialog) view() html.Node {
	return html.El(".frames",
		d.importPanel(),
		html.When(d.study != nil, d.summaryPanel),
		html.When(d.study != nil, d.findingsPanel),
		html.When(d.study != nil && d.study.loops != nil, d.loopsPanel),
	)
}

// examine works out a study, and shows it in place of the last. Its capture is read
// again if the options have changed.
func (d *dialog) examine(s study, reread bool) {
	d.failed = nil
	d.jobs.Start("Reading "+s.source.Name(), func(progress func(float64) bool) (string, error) {
		err := s.work(reread, progress)
		switch {
		case !progress(1):
			return "", err
		case err != nil:
			d.failed = &s
			return "", errors.New(inPageWords(err.Error()))
		}
		outcome := s.report.Summary
		if !d.keep(s.source) {
			outcome += " This browser would not store them, so a reload will lose them."
		}
		if !progress(1) {
			return "", nil
		}
		d.show(&s)
		d.rememberChoices()
		return outcome, nil
	})
	d.page.Redraw()
}

// show makes a study the current one. The stretch stays if it is still of the same frames.
func (d *dialog) show(s *study) {
	old := d.study
	if old == nil || old.source != s.source || !slices.Equal(old.times, s.times) {
		d.from, d.to = 0, lastNotch(s.report.Seconds)
	}
	d.study = s
	d.page.Lab().Refresh()
}

func (s *study) work(reread bool, progress func(float64) bool) (err error) {
	part := func(from, to float64) func(float64) bool {
		return func(done float64) bool { return progress(from + done*(to-from)) }
	}
	if reread || s.capture == nil {
		if err := s.read(part(0, 0.6)); err != nil {
			return err
		}
	}
	stream := s.capture.Streams[s.stream]
	s.streamName = stream.Name
	options := diagnose.Options{Rate: s.rate, EnginesAtRate: s.rate != 0, Displayed: stream.Displayed, Sampled: s.capture.Sampled}
	options.Progress = part(0.6, 0.75)
	s.report, err = diagnose.Inspect(stream.Frames, options)
	if err != nil {
		return err
	}
	const buckets = 600 // about one for each pixel of the plot
	s.times, s.buckets, s.loops = stream.Times(), bucketsOf(stream.Frames, buckets), nil
	if !s.capture.Sampled {
		options.Progress = part(0.75, 1)
		s.loops, err = diagnose.Compare(stream.Frames, options)
	}
	return err
}

// read reads the source, and keeps to the stream that the reader chose if it is still there.
func (s *study) read(progress func(float64) bool) error {
	options := s.options
	options.Size = s.source.Size()
	options.Progress = func(bytes int64) bool { return progress(float64(bytes) / float64(max(s.source.Size(), 1))) }
	read, err := capture.Read(s.source.Open(), options)
	if err != nil {
		return err
	}
	s.capture = read
	s.stream = slices.IndexFunc(read.Streams, func(stream capture.Stream) bool { return stream.Name == s.streamName })
	if s.stream < 0 {
		s.stream = read.Default
	}
	return nil
}
