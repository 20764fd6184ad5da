package duel

import (
	"math"
	"time"

	"ticklab/sim/display"
	"ticklab/sim/internal/scenes/art"
	"ticklab/sim/internal/scenes/kit"
)

// verdictShown is how long the server's picture keeps a shot: until just before the autopilot's next.
const verdictShown = 1100 * time.Millisecond

func (d *duel) drawWithServer(l *display.List, p plan) {
	yours, middle := p.street(l, 0), p.top+p.height/2
	if p.all {
		centre := p.street(l, 1)
		d.drawLink(l, p, you, yours.right(), centre.left)
		d.drawLink(l, p, them, p.street(l, 2).left, centre.right())
		d.drawServer(centre)
	} else {
		rack := p.right - art.RackWidth - 9
		d.drawLink(l, p, you, yours.right(), rack-2)
		art.Rack(l, rack, middle-art.RackHeight/2, d.server.ticks)
		l.Pen(display.Muted, 1)
		p.overWires(l).Say("the server")
		p.corner(l).Say("dashed: server")
		// With no screen for the server, its players are ghosts on yours.
		for who := range d.players {
			yours.ghost(who, d.server.screen.bodies[who].at)
		}
	}
	d.drawBuffer(yours)
	if p.foot == 0 {
		return
	}
	d.drawQueue(yours, p.foot)
	l.Pen(display.Muted, 1)
	if !p.all {
		return
	}
	if theirs := l.Text(p.street(l, 2).centre(), p.foot, display.Centre); d.cutOff() {
		theirs.Say("hears nothing of you")
	} else {
		theirs.Say("shows you ").Number(kit.Millis(2*d.network.delay+d.buffer), 0).Say(" ms late")
	}
	if d.overloaded() {
		l.Pen(display.Alarm, 1)
	}
	text := l.Text(p.street(l, 1).centre(), p.foot, display.Centre)
	if d.overloaded() {
		text.Say("overloaded: ")
	}
	text.Number(1/d.period().Seconds(), 0).Say(" ticks a second")
}

// drawLink draws the wires between a player's machine, at one x, and the server, at another.
func (d *duel) drawLink(l *display.List, p plan, who int, machine, server float64) {
	middle := p.top + p.height/2
	up, down := p.wires(machine, server, middle)
	d.drawWireWords(l, machine, server, middle, who == you)
	d.drawTraffic(l, up, &d.players[who].out, inks[who])
	d.drawTraffic(l, down, &d.server.down[who], display.Solid)
}

func (d *duel) drawServer(s street) {
	s.title().Say("the server")
	w := &d.server.screen
	s.player(them, w, 1, d.wall)
	s.wall(w.bodies[them].at)
	s.player(you, w, 1, d.wall)
	newest := you
	if w.heardAt[them] > w.heardAt[you] {
		newest = them
	}
	if w.shots[newest].count > 0 && d.wall-w.heardAt[newest] < verdictShown {
		d.drawJudgement(s, newest)
	}
}

// drawJudgement lays what the shooter saw, a sight, over what the server judged, a box.
func (d *duel) drawJudgement(s street, shooter int) {
	l, shot, target := s.l, d.server.screen.shots[shooter], opponent(shooter)
	ink := art.InkOf(shot.onTarget && !shot.hit)
	s.hitBox(target, shot.target)
	if shot.onTarget {
		s.silhouette(target, shot.aim.Plus(-1, chest(kit.Vector{})), inks[target], 0.25)
	}
	aimX, aimY := s.at(target, shot.aim)
	s.sight(aimX, aimY, ink)

	l.Pen(ink, 1)
	words := l.Text(s.right()-6, s.top+14, display.Right)
	switch off := math.Abs(shot.aim.X - shot.target.X); {
	case shot.hit && d.compensate:
		words.Say("rewound: hit")
	case shot.hit:
		words.Say("hit")
	case shooter == you && inWall(shot.aim):
		words.Say("hit the wall")
	case shooter == them:
		words.Say("you dodged")
	case off > halfWidth:
		words.Say("missed by ").Number(off, 0).Say(" px")
	default:
		words.Say("they jumped")
	}
}

// hitBox draws the box that a shot must be in to hit a player.
func (s street) hitBox(side int, at kit.Vector) {
	x, floor := s.at(side, at)
	left, right, top := x-halfWidth*s.across, x+halfWidth*s.across, floor-bodyHeight*s.scale
	s.l.Pen(display.Spark, 0.35)
	s.l.Rect(left, top, right-left, floor-top)
	s.l.Stroke(display.Spark, 1, 1.5, 0)
	s.l.Line(left, top, right, top, right, floor, left, floor, left, top)
}

// drawBuffer puts a square before the other player's feet for each snapshot that is waiting
// to be drawn, and a cross for each that was lost.
func (d *duel) drawBuffer(s street) {
	down, mine := &d.server.down[you], &d.players[you].client
	for n := max(mine.ahead, d.server.oldest()); n < d.server.ticks && down.at(n).arrives <= d.wall; n++ {
		x, y := s.at(them, kit.Vector{X: d.server.snapshot(n).bodies[them].at.X})
		if p := down.at(n); !p.lost || d.wall-p.arrives < d.buffer {
			drawWaiting(s.l, x, y+4.5, p.lost)
		}
	}
}

func drawWaiting(l *display.List, x, y float64, lost bool) {
	if lost {
		l.Stroke(display.Alarm, 1, 1.25, 0)
		l.Cross(x, y, 2)
		return
	}
	l.Pen(display.Solid, 1)
	art.Dot(l, x, y, 3)
}

// drawQueue shows your inputs that the server has not confirmed, oldest first.
// If there are too many to tell apart, it counts them.
func (d *duel) drawQueue(s street, y float64) {
	l, mine := s.l, &d.players[you]
	queued := mine.made - mine.client.confirmed
	l.Pen(display.Muted, 1)
	left := s.left + 84
	pitch := min((s.right()-left)/float64(max(queued, 1)), 7)
	if pitch < 1.5 {
		l.Text(s.left, y, display.Left).Count(queued, "unconfirmed input")
		return
	}
	l.Text(s.left, y, display.Left).Say("unconfirmed")
	for i := range queued {
		drawKeys(l, left+(float64(i)+0.5)*pitch, y-4, *mine.input(mine.client.confirmed + i), display.Lane)
	}
}

// drawKeys marks one input: a dart for a run or a jump, a disc for a shot, and a dot for none.
func drawKeys(l *display.List, x, y float64, in input, ink display.Ink) {
	l.Pen(ink, 1)
	switch ahead := 2.75 * float64(in.run); {
	case in.fire:
		l.Pen(display.Spark, 1)
		l.Disc(x, y, 3.5)
	case in.jump:
		l.Shape(x, y-4, x-3, y+2, x+3, y+2)
	case in.run != 0:
		l.Shape(x+ahead, y, x-ahead, y-3.5, x-ahead, y+3.5)
	default:
		l.Pen(ink, 0.5)
		l.Rect(x-1, y-1, 2, 2)
	}
}
