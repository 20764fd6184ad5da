package page

import (
	"ticklab/app/internal/host"
	"ticklab/app/internal/html"
	"ticklab/sim/play"
)

// Enter opens the room with a name, and pauses the run. With no name it goes back
// to the lanes, as does the browser's Back button.
func (p *Page) Enter(name string) {
	if byReader := p.ctx != nil; byReader && name != "" && p.room == nil {
		host.KeepAddress()
	}
	p.Show("")
	p.cover(&p.room, named(p.rooms, name))
}

// cover puts a part in a slot that hides the lanes, or with nil empties the slot. The
// run waits for as long as anything covers it.
func (p *Page) cover(slot **Part, part *Part) {
	if p.dialog == nil && p.room == nil && part != nil {
		p.resume = !p.state.Paused
		p.Do(play.Pause)
	}
	wasCovered := *slot != nil
	swap(slot, part)
	if p.dialog == nil && p.room == nil && wasCovered && p.resume {
		p.Do(play.Play)
	}
	p.Redraw()
}

func (p *Page) roomFrame() html.Node {
	back := html.Button(".quiet.back", "back", func() {
		p.Enter("")
		p.Focus("play")
	}, html.Icon("back"), html.Words("Back to the lanes"))
	return html.El("main.room", back, html.Keyed(p.room.Name, p.room.View)).Aria("label", p.room.Name)
}
