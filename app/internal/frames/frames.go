// Package frames is the "Your frames" dialog: importing a capture, what is wrong
// with it, and what different loops make of it. Nothing leaves the browser.
package frames

import (
	"io"
	"time"

	"ticklab/app/internal/host"
	"ticklab/app/internal/html"
	"ticklab/app/internal/job"
	"ticklab/app/internal/page"
	"ticklab/sim/capture"
	"ticklab/sim/diagnose"
)

const name = "Your frames"

// source is something that can be read again, with other options.
type source struct {
	name string
	size int64
	open func() io.Reader
}

// study is one stream of a capture, and all that was worked out about it. It is
// replaced whole, so a file that fails leaves the last one as it was.
type study struct {
	source  source
	options capture.Options
	capture *capture.Capture
	stream  int
	rate    float64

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
	failed   *source // the last source that could not be read, to try with options

	timesPlot, histogram func() html.Element
}

// Add adds the dialog to a page.
func Add(p *page.Page) {
	d := &dialog{page: p, jobs: job.Runner{Redraw: p.Redraw}}
	d.timesPlot, d.histogram = p.AddPlot(false, d.drawTimes), p.AddPlot(false, d.drawHistogram)
	p.AddDialog(page.Part{Name: name, View: d.view, Closed: d.jobs.Cancel})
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
		html.When(d.study != nil, d.loopsPanel),
	)
}

// examine works out a study that has a source and options, and perhaps its capture.
func (d *dialog) examine(s study) {
	d.failed = nil
	d.jobs.Start("Reading "+s.source.name, func(progress func(float64) bool) (string, error) {
		if err := s.work(progress); err != nil {
			if progress(1) {
				d.failed = &s.source
			}
			return "", err
		}
		if progress(1) {
			d.study, d.from, d.to = &s, 0, lastNotch(s.report.Seconds)
			d.page.Lab().Refresh()
		}
		return s.report.Summary, nil
	})
	d.page.Redraw()
}

func (s *study) work(progress func(float64) bool) (err error) {
	part := func(from, to float64) func(float64) bool {
		return func(done float64) bool { return progress(from + done*(to-from)) }
	}
	if s.capture == nil {
		options := s.options
		options.Size = s.source.size
		options.Progress = func(bytes int64) bool { return part(0, 0.6)(float64(bytes) / float64(max(s.source.size, 1))) }
		if s.capture, err = capture.Read(s.source.open(), options); err != nil {
			return err
		}
		s.stream = s.capture.Default
	}
	stream := s.capture.Streams[s.stream]
	if s.report, err = diagnose.Inspect(stream.Frames, diagnose.Options{Rate: s.rate, Progress: part(0.6, 0.75)}); err != nil {
		return err
	}
	const buckets = 600 // about one for each pixel of the plot
	s.times, s.buckets = stream.Times(), bucketsOf(stream.Frames, buckets)
	s.loops, err = diagnose.Compare(stream.Frames, diagnose.Options{Rate: s.rate, Progress: part(0.75, 1)})
	return err
}
