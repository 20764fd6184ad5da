package duel

import (
	"math"
	"time"

	"ticklab/sim/display"
	"ticklab/sim/internal/scenes/art"
	"ticklab/sim/internal/scenes/kit"
)

// street maps the game on to one machine's screen. You are on its near side, and they on its far side.
type street struct {
	l                        *display.List
	left, top, width, height float64
	across, scale            float64    // CSS px to each px of the game, along the street and upward
	floors                   [2]float64 // the y of each player's feet
}

func streetIn(l *display.List, left, top, width, height float64) street {
	s := street{l: l, left: left, top: top, width: width, height: height, across: width / streetLength}
	s.scale = max(min(1.6*s.across, height/105), 0.55)
	near := top + height - max(height/16, 4)
	s.floors = [2]float64{you: near, them: near - min(0.33*height, 46*s.scale)}
	return s
}

func (s street) right() float64  { return s.left + s.width }
func (s street) centre() float64 { return s.left + s.width/2 }

// at returns where a point on a player's side of the street is in the picture.
func (s street) at(side int, p kit.Vector) (x, y float64) {
	return s.left + art.Clamp(p.X, 0, streetLength)*s.across, s.floors[side] - art.Clamp(p.Y, 0, 60)*s.scale
}

func (s street) sprite(side int, p kit.Vector) art.Sprite {
	x, y := s.at(side, p)
	return art.SpriteAt(s.l, x, y, s.scale*bodyHeight/30)
}

func (s street) title() display.Phrase {
	s.l.Pen(display.Muted, 1)
	return s.l.Text(s.left+6, s.top+14, display.Left)
}

func (s street) score() display.Phrase {
	s.l.Pen(display.Text, 1)
	return s.l.Text(s.right()-6, s.top+14, display.Right)
}

func (s street) frame(ink display.Ink, opacity float64) {
	bottom := s.top + s.height
	s.l.Stroke(ink, opacity, 1.5, 0)
	s.l.Line(s.left, s.top, s.right(), s.top, s.right(), bottom, s.left, bottom, s.left, s.top)
}

// mesas is the skyline: pairs of a share of the width and of the height, in percent.
var mesas = [...]int8{0, 30, 6, 34, 10, 78, 22, 82, 26, 40, 34, 22, 52, 18, 58, 52, 66, 54, 70, 26, 76, 30, 80, 100, 90, 96, 94, 44, 100, 36}

// drawScenery draws the desert on a player's screen.
func (s street) drawScenery(viewer int) {
	l, horizon := s.l, s.floors[them]-9*s.scale
	tint := [...]display.Ink{you: display.Lane, them: display.Solid}[viewer]
	sky := horizon - s.top
	l.Pen(tint, 0.07)
	l.Rect(s.left, s.top, s.width, s.height)
	l.Pen(display.Spark, 0.25)
	l.Disc(s.left+0.33*s.width, horizon-0.2*sky, 0.3*sky)
	l.Pen(tint, 0.13)
	l.Shape(s.right(), horizon, s.left, horizon)
	for i := 0; i < len(mesas); i += 2 {
		l.To(s.left+s.width*float64(mesas[i])/100, horizon-0.55*sky*float64(mesas[i+1])/100)
	}
	l.Pen(display.Spark, 0.12)
	l.Rect(s.left, horizon, s.width, s.top+s.height-horizon)
	for _, share := range [...]float64{0.3, 0.72, 0.95} {
		cactus := art.SpriteAt(l, s.left+share*s.width, horizon, s.scale*(1.15-share/2))
		l.Stroke(tint, 0.35, 3*cactus.ScaleY, 0)
		cactus.Line(-5, 14, -5, 8, 0, 7, 0, 0, 0, 19, 0, 10, 5, 11, 5, 16)
	}
	s.frame(tint, 0.7)
}

// drawGrid draws the server's street, which nobody looks at: it has only a floor.
func (s street) drawGrid() {
	s.l.Pen(display.Rule, 0.6)
	for x := 40.0; x < streetLength; x += 40 {
		s.l.Rect(s.left+x*s.across, s.top+20, 1, s.height-20)
	}
	s.l.Pen(display.Rule, 1)
	for _, floor := range s.floors {
		s.l.Rect(s.left, floor, s.width, 1)
	}
	s.frame(display.Muted, 0.5)
}

// wall draws the cover, and through it the player who is at a place on the far side.
func (s street) wall(behind kit.Vector) {
	left, top := s.at(them, kit.Vector{X: wallLeft, Y: wallHeight})
	height := s.floors[them] + 2 - top
	art.Bricks(s.l, math.Round(left), math.Round(top), math.Round((wallRight-wallLeft)*s.across), math.Round(height), math.Ceil(height/4))
	if behind.X > wallLeft && behind.X < wallRight {
		s.silhouette(them, behind, inks[them], 0.45)
	}
}

var (
	hat = []int8{-9, 2, -7, -1, 7, -1, 9, 2, 4, 1, 3, 6, 0, 5, -3, 6, -4, 1}
	// outline is a player with a hat, in one piece.
	outline = []int8{-5, 0, -4, 10, -6, 11, -5, 18, -3, 20, -3, 23, -9, 25, -4, 26, -3, 30, 3, 30, 4, 26, 9, 25, 3, 23, 3, 20, 5, 18, 6, 11, 4, 10, 5, 0, 2, 0, 0, 7, -2, 0, -5, 0}
)

func (s street) silhouette(side int, at kit.Vector, ink display.Ink, opacity float64) {
	s.l.Pen(ink, opacity)
	s.sprite(side, at).Fill(outline...)
}

// ghost shows where another machine has a player.
func (s street) ghost(side int, at kit.Vector) {
	art.GhostPen(s.l)
	s.sprite(side, at).Line(outline...)
}

// hatFlight is how long a hat is in the air after a hit.
const hatFlight = 600 * time.Millisecond

// player draws one as a screen has it at a wall time.
func (s street) player(who int, on *screen, blend float64, now time.Duration) {
	b := on.bodies[who]
	at := b.at.Plus(blend-1, b.at.Plus(-1, on.was[who]))
	x, floor := s.at(who, kit.Vector{X: at.X})
	s.l.Stroke(display.Text, 0.12, 3*s.scale, 0)
	s.l.Line(x-7*s.scale, floor, x+7*s.scale, floor)

	figure, stride := s.sprite(who, at), 0.0
	if b.run != 0 {
		figure, stride = figure.Facing(float64(b.run)), math.Sin(at.X/7)
	}
	if at.Y > 0 {
		stride = 1
	}
	figure.Hero(inks[who], stride)
	s.l.Pen(display.Spark, 1)
	figure.Fill(-4, 19, 4, 19, 1, 14) // a neckerchief

	worn := figure.Moved(0, 24)
	shooter := opponent(who)
	if part := float64(now-on.heardAt[shooter]) / float64(hatFlight); on.shots[shooter].hit && part < 1 {
		worn = figure.Moved(0, 24+44*part*(1-part)).Turned(2 * math.Pi * part)
	}
	s.l.Pen(inks[who], 1)
	worn.Fill(hat...)
}

// sight draws where a shot is aimed.
func (s street) sight(x, y float64, ink display.Ink) {
	r := max(6*s.scale, 4.5)
	s.l.Stroke(ink, 1, 1.5, 0)
	s.l.Ring(x, y, r)
	s.l.Line(x-r-3, y, x+r+3, y)
	s.l.Line(x, y-r-3, x, y+r+3)
}

// threat draws the other player's aim at you.
func (s street) threat(b body) {
	x, y := s.at(you, b.aim)
	fromX, fromY := s.at(them, chest(b.at))
	s.l.Stroke(display.Alarm, 0.6, 1, 2)
	s.l.Line(fromX, fromY, x, y)
	s.sight(x, y, display.Alarm)
}

// tracer draws a shot that was fired some time ago.
func (s street) tracer(shooter int, fired shot, age time.Duration) {
	const lasts = 220 * time.Millisecond
	if age >= lasts {
		return
	}
	fade := 1 - float64(age)/float64(lasts)
	x0, y0 := s.at(shooter, chest(fired.from))
	x1, y1 := s.at(opponent(shooter), fired.aim)
	s.l.Stroke(display.Spark, 1, 0.5+2.5*fade, 0)
	s.l.Line(x0, y0, x1, y1)
	s.l.Disc(x1, y1, 1.5+2*fade)
	art.Burst(s.l, x0, y0, (3+6*fade)*s.scale)
}

// jolt draws where a player was shown, and an arrow to where the player then was.
func (s street) jolt(who int, j jolt, now time.Duration) {
	if j.at == 0 || now-j.at > joltShown {
		return
	}
	fade := 1 - float64(now-j.at)/float64(joltShown)
	s.silhouette(who, j.from, display.Alarm, 0.1+0.35*fade)
	from, _ := s.at(who, j.from)
	to, _ := s.at(who, j.to)
	if math.Abs(to-from) >= 7 {
		s.l.Stroke(display.Alarm, 1, 1.5, 0)
		art.Arrow(s.l, from, to, s.floors[who]-1)
	}
}

// sign puts up a few words in place of the screen's title.
func (s street) sign(ink display.Ink, words string) {
	width := min(6.6*float64(len(words))+14, s.width-4)
	art.Panel(s.l, s.centre()-width/2, s.top+2, width, 18, ink)
	s.l.Text(s.centre(), s.top+15, display.Centre).Say(words)
}

// drawScreen draws the game as one player sees it.
func (d *duel) drawScreen(s street, viewer int, blend float64) {
	on := &d.players[viewer].screen
	for _, who := range [...]int{them, you} {
		s.jolt(who, on.jolts[who], d.wall)
		s.player(who, on, blend, d.wall)
		if d.round.wonBy(who) {
			s.sprite(who, on.bodies[who].at).Moved(0, 29).Scaled(0.5).Crown()
		}
		if who == them {
			s.wall(on.bodies[them].at)
		}
	}
	if b := on.bodies[them]; b.aiming {
		s.threat(b)
	}
	for shooter, fired := range on.shots {
		age := d.wall - on.heardAt[shooter]
		if shooter == viewer && d.predicts() {
			if on.flashAt > 0 {
				s.tracer(shooter, on.flash, d.wall-on.flashAt)
			}
		} else if fired.count > 0 {
			s.tracer(shooter, fired, age)
		}
		s.outcome(shooter, on, age)
	}
}

// outcome stars the player who was hit, or crosses the place of a good shot that missed.
func (s street) outcome(shooter int, on *screen, age time.Duration) {
	const lasts = 300 * time.Millisecond
	fired, target := on.shots[shooter], opponent(shooter)
	switch {
	case fired.hit && age < lasts:
		x, y := s.at(target, chest(on.bodies[target].at))
		s.l.Pen(display.Spark, 1)
		art.Burst(s.l, x, y, 15*s.scale*(1-0.6*float64(age)/float64(lasts)))
	case fired.onTarget && !fired.hit && age < 3*lasts:
		x, y := s.at(target, fired.aim)
		art.Failure(s.l, x, y)
	}
}
