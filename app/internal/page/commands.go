package page

import (
	"slices"

	"ticklab/app/internal/host"
	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/play"
	"ticklab/sim/setting"
)

// Guard does work that may command the player. If the lab can, it keeps a panic there from
// ending the page. Every event handler is guarded already.
func (p *Page) Guard(work func()) {
	if lab, ok := p.lab.(interface{ Guard(work func()) }); ok {
		lab.Guard(work)
	} else {
		work()
	}
}

// Do commands the player.
func (p *Page) Do(c play.Command) {
	p.Player().Do(c)
	p.lab.Refresh()
}

// Seek pauses the run at a moment.
func (p *Page) Seek(m sim.Moment) {
	p.Player().Seek(m)
	p.lab.Refresh()
}

// Change applies the reader's change of settings.
func (p *Page) Change(e link.Experiment) {
	if rec := p.state.Recording; rec != nil && rec.Overwrites(p.Experiment(), e) {
		if !p.Compact() && !p.overwritten {
			host.KeepAddress()
		}
		p.overwritten = true
		p.tell("This run recorded its own changes to that setting, and yours has replaced them. Back, or a reload of the figure, restores them.")
	}
	p.Player().Change(e)
	p.lab.Refresh()
}

// Open replaces the experiment with another, keeping the reader's theme, and closes
// any dialog. The browser's Back button returns to the old one.
func (p *Page) Open(e link.Experiment) {
	p.Player().Open(p.leave(e))
	p.arrive()
}

// OpenRecord is [Page.Open] for recorded frames.
func (p *Page) OpenRecord(rec sim.Record) {
	rec.Start = p.leave(rec.Start)
	if err := p.Player().OpenRecord(rec); err != nil {
		p.tell(err.Error())
	}
	p.arrive()
}

func (p *Page) arrive() {
	p.holdStill()
	p.lab.Refresh()
	p.suggestSettings()
}

// holdStill pauses a run that has just been opened, if the reader wants reduced motion.
func (p *Page) holdStill() {
	p.waiting = p.still && !p.Player().State().Paused
	if p.waiting {
		p.Player().Do(play.Pause)
	}
}

func (p *Page) leave(next link.Experiment) link.Experiment {
	next = next.In(p.Experiment().Catalog())
	if !p.Compact() {
		host.KeepAddress() // before a room closes, and takes its part of the address with it
	}
	p.Dismiss()
	p.notices = nil
	p.openLane = ""
	p.overwritten = false
	clear(p.leftScenes)
	for _, do := range p.opened {
		do()
	}
	next = WithLookOf(next, p.Experiment())
	p.link = next
	return next
}

// Set applies what the reader typed or picked. If it cannot be used as it is, a
// notice says so, and takes the place of any earlier one about the same setting.
func (p *Page) Set(lane, name, raw string) {
	e := p.edit(lane, name, raw)
	if lane != link.All && !e.Overrides(lane, name) {
		e = e.Unset(lane, name) // so that it follows the shared control again
	}
	p.Change(e)
}

// SetOwn is [Page.Set], but a lane keeps a value that equals the shared one.
func (p *Page) SetOwn(lane, name, raw string) { p.Change(p.edit(lane, name, raw)) }

func (p *Page) edit(lane, name, raw string) link.Experiment {
	old := p.Experiment()
	e, notice := old.Put(link.Pair{Lane: lane, Name: name, Value: raw})
	p.notices = slices.DeleteFunc(p.notices, func(n setting.Notice) bool { return n.Key == link.Key(lane, name) })
	if notice.Problem != "" {
		p.notices = append(p.notices, notice)
	}
	if e.Scene().Name != old.Scene().Name {
		return p.changeScene(old, e.Scene().Name)
	}
	return e
}

// changeScene leaves a scene's settings behind with it, since a runner's speed is no
// speed for a shot. They are there again when the reader comes back.
func (p *Page) changeScene(e link.Experiment, name string) link.Experiment {
	bare, left := e.WithoutSceneSettings()
	p.leftScenes[e.Scene().Name] = left
	next, _ := bare.With(append(link.Query{{Name: link.Scene.Name, Value: name}}, p.leftScenes[name]...))
	if p.Compact() {
		return next.WithControls(e.Controls()) // they are the author's
	}
	return next
}

// WithLookOf returns an experiment with the theme and the colours of another.
func WithLookOf(e, other link.Experiment) link.Experiment {
	for _, name := range []string{link.Theme.Name, link.Colors.Name} {
		e, _ = e.Set(link.All, name, other.Get(link.All, name))
	}
	return e
}
