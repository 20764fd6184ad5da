// Package job runs long work on the page's one thread without freezing it.
package job

import (
	"fmt"
	"time"

	"ticklab/app/internal/host"
	"ticklab/app/internal/html"
	"ticklab/sim/number"
)

const (
	// slice is how long a job works before the browser gets a turn.
	slice = 24 * time.Millisecond
	// showEvery keeps redrawing from taking longer than the work.
	showEvery = 200 * time.Millisecond
)

// Runner runs one job at a time. Set Redraw before using it.
type Runner struct {
	Redraw func()

	current *job
	outcome string
}

type job struct {
	label string
	done  float64
}

// Start cancels any job, and begins another. work must call progress every few
// milliseconds with how much is done, from 0 to 1, and stop if that returns false.
// It returns what to tell the reader afterwards, which may be empty.
func (r *Runner) Start(label string, work func(progress func(done float64) bool) (outcome string, err error)) {
	j := &job{label: label}
	r.current, r.outcome = j, ""
	go func() {
		rested, shown := time.Now(), time.Now()
		outcome, err := guarded(work, func(done float64) bool {
			j.done = done
			if time.Since(rested) < slice {
				return r.current == j
			}
			if time.Since(shown) >= showEvery {
				shown = time.Now()
				r.Redraw()
			}
			host.Yield()
			rested = time.Now()
			return r.current == j
		})
		if r.current != j {
			return // it was cancelled, and its outcome must not replace a later job's
		}
		r.current, r.outcome = nil, outcome
		if err != nil {
			r.outcome = "That did not work: " + err.Error() + "."
		}
		r.Redraw()
	}()
}

// guarded turns a panic into the job's error. A job has runs of its own, so the page can go on.
func guarded(work func(func(float64) bool) (string, error), progress func(float64) bool) (outcome string, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("a fault stopped it (%v)", cause)
		}
	}()
	return work(progress)
}

// Running reports whether there is a job.
func (r *Runner) Running() bool { return r.current != nil }

// Cancel stops the job at its next call of progress, and clears the last outcome.
func (r *Runner) Cancel() { r.current, r.outcome = nil, "" }

// View shows the progress with a Cancel button, or the outcome.
func (r *Runner) View() html.Node {
	text := r.outcome
	if r.Running() {
		text = r.current.label
	}
	return html.El(".job",
		html.Text("span", text).Attr("role", "status"),
		html.When(r.Running(), func() html.Node {
			return html.El("progress").Attr("value", number.Fixed(r.current.done, 3)).Aria("label", text)
		}),
		html.When(r.Running(), func() html.Node {
			return html.Button("", "cancel", func() { r.current, r.outcome = nil, "Cancelled." }, html.Words("Cancel"))
		}),
	)
}
