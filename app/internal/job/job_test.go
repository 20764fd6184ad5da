package job

import (
	"errors"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// These tests run on synctest's clock, so nothing depends on the machine's speed. A Runner
// expects one thread, so a test looks at it only after synctest.Wait, when every job is blocked.

// rig is a runner that counts its redraws.
type rig struct {
	Runner
	redraws int
}

func withRig(t *testing.T, test func(t *testing.T, r *rig)) {
	synctest.Test(t, func(t *testing.T) {
		r := &rig{}
		r.Redraw = func() { r.redraws++ }
		test(t, r)
	})
}

// puppet is a job that reports the progress that it is sent, and ends when told to.
type puppet struct {
	done chan float64
	goOn chan bool
}

func (r *rig) startPuppet(label, outcome string, err error) puppet {
	p := puppet{make(chan float64), make(chan bool)}
	r.Start(label, func(progress func(float64) bool) (string, error) {
		for done := range p.done {
			p.goOn <- progress(done)
		}
		return outcome, err
	})
	return p
}

func (p puppet) report(done float64) (goOn bool) {
	p.done <- done
	return <-p.goOn
}

func (p puppet) end() {
	close(p.done)
	synctest.Wait()
}

// expect checks that the view has some phrases, and lacks those that begin with "!".
func (r *rig) expect(t *testing.T, phrases ...string) {
	t.Helper()
	view := app.HTMLString(r.View())
	for _, phrase := range phrases {
		text, unwanted := strings.CutPrefix(phrase, "!")
		if strings.Contains(view, text) == unwanted {
			t.Errorf("expected %q of %s", phrase, view)
		}
	}
}

func TestAJobShowsItsProgressAndThenItsOutcome(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.expect(t, "!<progress", "!Cancel")
		p := r.startPuppet("Reading <b>.csv", "Read it.", nil)
		if !p.report(1.0/3) || !r.Running() {
			t.Error("the job is not running")
		}
		r.expect(t, "Reading &lt;b&gt;.csv", `value="0.333"`, "Cancel")
		p.end()
		r.expect(t, "Read it.", "!Reading", "!<progress", "!Cancel")
		if r.Running() || r.redraws != 1 {
			t.Errorf("running: %v, after %d redraws", r.Running(), r.redraws)
		}
	})
}

func TestAnErrorIsShownUntilTheNextJobOrACancel(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.startPuppet("", "Saved.", errors.New("the file is empty")).end()
		r.expect(t, "That did not work: the file is empty.", "!Saved.")
		r.startPuppet("", "", nil).end()
		r.expect(t, "!did not work")

		r.startPuppet("", "", errors.New("the file is empty")).end()
		r.Cancel()
		r.expect(t, "!did not work")
	})
}

func TestACancelledJobIsToldToStopAndItsOutcomeIsDropped(t *testing.T) {
	// A job hears of it whether or not it is time for the browser's turn.
	for _, worked := range []time.Duration{0, slice} {
		withRig(t, func(t *testing.T, r *rig) {
			p := r.startPuppet("Working", "Finished.", nil)
			synctest.Wait()
			time.Sleep(worked)
			r.Cancel()
			if p.report(0.5) || r.Running() {
				t.Errorf("after %v, the job was not told to stop", worked)
			}
			p.end()
			r.expect(t, "!Working", "!Finished.")
		})
	}
}

func TestANewJobReplacesTheOld(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		first := r.startPuppet("First", "", errors.New("stale"))
		second := r.startPuppet("Second", "Fresh.", nil)
		if !second.report(0.25) || first.report(0.75) {
			t.Error("only the second job should go on")
		}
		first.end()
		r.expect(t, "Second", `value="0.250"`, "!stale")
		second.end()
		r.expect(t, "Fresh.")
	})
}

func TestALongJobRestsAfterEachSliceAndRedrawsSeldom(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		rests := 0
		r.Start("", func(progress func(float64) bool) (string, error) {
			for range 960 {
				time.Sleep(time.Millisecond) // the work
				before := time.Now()
				progress(0)
				if time.Since(before) > 0 {
					rests++
				}
			}
			return "", nil
		})
		time.Sleep(2 * time.Second)
		synctest.Wait()
		// The work is 40 slices of 24 ms. With the rests it takes a second, which
		// allows four redraws 200 ms apart, and there is one more at the end.
		if rests != 40 || r.redraws != 5 {
			t.Errorf("%d rests and %d redraws", rests, r.redraws)
		}
	})
}

func TestAPanicEndsOnlyTheJob(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.Start("Working", func(func(float64) bool) (string, error) { panic("pulled the plug") })
		synctest.Wait()
		r.expect(t, "That did not work", "pulled the plug")
	})
}
