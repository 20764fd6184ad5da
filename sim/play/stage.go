package play

import (
	"time"

	"ticklab/sim"
	"ticklab/sim/link"
)

// stage is how an author has staged the figure.
type stage struct {
	start            sim.Moment
	until            time.Duration // 0 is never
	repeat, autoplay bool
	speed            float64 // of playback
}

func stageOf(e link.Experiment) stage {
	v := e.Values(link.All)
	s := stage{start: sim.Moment{Wall: v.Duration(link.At)}, repeat: v.On(link.Repeat), autoplay: v.On(link.Autoplay), speed: v.Float(link.Playback)}
	if until := v.Duration(link.Until); until > s.start.Wall {
		s.until = until
	}
	return s
}

// end returns the wall time at which playing stops, or 0.
func (p *Player) end() time.Duration {
	if p.source != recording || p.stage.until > 0 && p.stage.until < p.record.Wall {
		return p.stage.until
	}
	return max(p.record.Wall, 1)
}

func (p *Player) ended() bool { return p.end() > 0 && p.now >= p.end() }

func (p *Player) finish() {
	if (p.stage.repeat || p.encore) && p.mode == playing && p.stage.start.Wall < p.end() {
		p.restart(p.Experiment())
	} else {
		p.Do(Pause)
	}
}

// standing is where a staged run stands when its settings are changed.
type standing int

const (
	underWay standing = iota
	atStill           // a figure waits at its first moment, "at", and has not played
	atEnd             // it has stopped at "until", or at the end of its recording
)

func (p *Player) standing() standing {
	start, figure := p.stage.start.Wall, p.Experiment().Get(link.All, link.Embed.Name) == "1"
	switch {
	case p.mode == paused && p.ended() && !p.onItsWay():
		return atEnd
	case p.mode == paused && figure && p.source == modelled && start > 0 && p.furthest <= start:
		return atStill
	}
	return underWay
}

// showChange makes sure that a change of settings is seen. A live setting takes effect
// from the next frame, and a staged run may have none, or too few.
func (p *Player) showChange(was standing, restarted bool) {
	const tooLate = 3 * time.Second // verdicts take up to this long to follow a change
	switch {
	case p.source == recording && (p.ended() || p.onItsWay()):
		// The whole recording is played again with the change, up to the same moment.
	case was == atStill && !restarted:
		p.restart(p.Experiment())
	case was == atEnd && p.mode == paused && (restarted || p.ended()):
		p.Do(Play)
	case !restarted && p.stage.until > 0:
		played, left := p.now-p.stage.start.Wall, p.stage.until-p.now
		p.encore = left < min(played, tooLate)
	}
}

// takeOpening takes a link's "step" out of its experiment. It points at a moment
// once; left in, it would drag every restart back there.
func takeOpening(e link.Experiment) (link.Experiment, sim.Moment) {
	var opening sim.Moment
	opening.Lane, opening.Step = e.OpeningStep()
	for _, lane := range e.Lanes() {
		e = e.Unset(lane, link.Step.Name)
	}
	return e.Unset(link.All, link.Step.Name), opening
}

// Opening returns the step that the link pointed at. Its Step is 0 if there was none.
func (p *Player) Opening() sim.Moment { return p.opening }
