package lessons

import (
	"slices"
	"strings"
	"time"

	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/play"
)

// phase is how far the reader has got with a lesson.
type phase int

const (
	predicting phase = iota
	changing         // waiting for the value that the lesson asks for
	watching         // the changed run has yet to play for long enough
	judged
	lost // the scene or the lanes are not the lesson's, so there is nothing to judge
)

// attempt is one reader's way through one lesson.
type attempt struct {
	*lesson
	phase      phase
	predicted  bool
	prediction int
	watched    string // the settings that the run has had since its start
	verdict    verdict
}

// verdict is what a run showed. Once reached it stands, so that the reader can
// rewind and play on while reading it.
type verdict struct {
	at      time.Duration // the wall time at which it was read
	outcome int
	facts   string
	strays  []string

	settings  string // of the run, without its page settings
	disturbed bool   // by a tap, a key or a spike
}

func (a *attempt) predict(choice int) { a.predicted, a.prediction = true, choice }

// follow brings the attempt up to date with the player. It reports whether it has
// restarted the run, which it does so that the totals are those of the changed
// settings alone. Pausing and rewinding need no care: wall time is the run's own.
func (a *attempt) follow(p *play.Player) (restarted bool) {
	switch e := p.Experiment(); {
	case a.phase == judged:
	case !a.fits(e):
		a.phase = lost
	case !a.predicted:
		a.phase = predicting
	case e.Get(subject, a.setting) != a.value:
		a.phase = changing
	case a.phase != watching || a.watched != simulated(e):
		a.phase, a.watched = watching, simulated(e)
		// An author's staging could skip the part to be watched, or end before it does.
		p.Change(e.Unset(link.All, link.At.Name).Unset(link.All, link.Until.Name))
		p.Do(play.Restart)
		return true
	default:
		if s := p.State(); s.Wall >= a.watch || s.Ended {
			a.phase, a.verdict = judged, a.read(p.Run(), s.Wall)
		}
	}
	return false
}

// read judges a run as it stands at a wall time. Its experiment must fit the lesson.
func (l *lesson) read(r *sim.Run, at time.Duration) verdict {
	totals, now := r.Report().Lanes, r.Readouts(at)
	outcome, facts := l.judge(lane{totals[0], now[0]}, lane{totals[1], now[1]})
	rec, _ := r.Record()
	disturbed := slices.ContainsFunc(rec.Events, func(e sim.Event) bool { return e.Change == nil })
	return verdict{at, outcome, facts, l.strays(r.Experiment()), simulated(r.Experiment()), disturbed}
}

func (a *attempt) right() bool { return a.verdict.outcome == a.prediction }

// surprised reports whether the run showed something that the lesson does not explain.
func (a *attempt) surprised() bool { return a.phase == judged && a.verdict.outcome != a.explains }

// headline sets the prediction against the outcome.
func (a *attempt) headline() string {
	switch {
	case a.right():
		return "You were right: " + a.choice(a.prediction) + "."
	case a.verdict.outcome == neither:
		return "None of the choices happened."
	}
	return "You said “" + a.choice(a.prediction) + "”, but the run says “" + a.choice(a.verdict.outcome) + "”."
}

// choice returns a choice as part of a sentence.
func (l *lesson) choice(i int) string { return strings.ToLower(l.choices[i][:1]) + l.choices[i][1:] }

func (a *attempt) reason() string {
	strays := strings.Join(a.verdict.strays, ", ")
	switch {
	case a.surprised() && strays != "":
		return "This run also changed " + strays + ", so it is not the one that the lesson explains. Reset to try the one change alone."
	case a.surprised():
		return "Something else, such as a spike or a tap, disturbed this run. Reset to try the one change alone."
	case strays != "":
		return a.why + " (This run also changed " + strays + ".)"
	}
	return a.why
}
