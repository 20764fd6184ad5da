package page

import (
	"slices"

	"ticklab/app/internal/host"
	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/play"
	"ticklab/sim/setting"
)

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
	p.Player().Change(e)
	p.lab.Refresh()
}

// Open replaces the experiment with another, keeping the reader's theme and view, and closes
// any dialog. The browser's Back button returns to the old one.
func (p *Page) Open(e link.Experiment) {
	p.Player().Open(p.leave(e))
	p.lab.Refresh()
}

// OpenRecord is [Page.Open] for recorded frames.
func (p *Page) OpenRecord(rec sim.Record) {
	rec.Start = p.leave(rec.Start)
	if err := p.Player().OpenRecord(rec); err != nil {
		p.notices = setting.Notices{{Problem: err.Error()}}
	}
	p.lab.Refresh()
}

func (p *Page) leave(next link.Experiment) link.Experiment {
	p.Dismiss()
	p.notices, p.openLane = nil, ""
	if !p.Compact() {
		host.KeepAddress()
	}
	for _, do := range p.opened {
		do()
	}
	next, _ = next.Set(link.All, link.Theme.Name, p.Experiment().Get(link.All, link.Theme.Name))
	if view, _ := next.View(); view == link.View.Default {
		next = next.WithView(p.Experiment().View())
	}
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

func (p *Page) setOwn(lane, name, raw string) { p.Change(p.edit(lane, name, raw)) }

func (p *Page) edit(lane, name, raw string) link.Experiment {
	e, notice := p.Experiment().Put(link.Pair{Lane: lane, Name: name, Value: raw})
	p.notices = slices.DeleteFunc(p.notices, func(n setting.Notice) bool { return n.Key == link.Key(lane, name) })
	if notice.Problem != "" {
		p.notices = append(p.notices, notice)
	}
	return e
}
