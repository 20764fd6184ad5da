package tower

import (
	"math"

	"ticklab/sim/display"
	"ticklab/sim/internal/scenes/art"
	"ticklab/sim/scene"
)

// muster is the px before the road's start in which creeps are already drawn. It is
// more than the pause between waves, so the road is never empty.
const muster = 900.0

// road maps the px that creeps walk on to the picture. The muster is squeezed.
type road struct{ start, end, y, scale float64 }

func (r road) x(px float64) float64 {
	if px < 0 {
		return art.Mix(r.start, -10*r.scale, -px/muster)
	}
	return art.Mix(r.start, r.end, px/roadLength)
}

func (t *tower) Draw(l *display.List, v scene.View) {
	scale := art.Clamp(min(v.Height/90, v.Width/520), 0.65, 1.8)
	r := road{start: 0.28 * v.Width, end: v.Width - 92*scale, y: v.Height - art.TurfDepth(v), scale: scale}
	art.Outdoors(l, v, r.y)
	ceiling := art.HeadHeight
	if rival(v.Parting) != nil && !art.Roomy(v) && v.Height >= roomForFates {
		ceiling = min(art.HeadHeight+fatesHeight, r.y-34) // on a phone, the marks run across the tower's sky
	}
	top := drawTower(l, r, ceiling)
	leaked, _ := t.leaks()
	drawVillage(l, r, leaked)
	t.drawScore(l, v)
	l.Keep()

	now := t.ShownSeconds(v.Blend)
	for house := range min(leaked, len(houses)) {
		art.SpriteAt(l, r.end+houses[house]*scale, r.y-22*scale, 1.1*scale).Flame(9*now + 2*float64(house))
	}
	wave := int64(t.Now / wavePeriod)
	for n := wave * waveSize; n < (wave+2)*waveSize; n++ {
		px, settled := creepSpeed*(now-setsOut(n).Seconds()), n < t.next
		if px < -muster || px > roadLength {
			continue
		}
		if settled && t.died(n) {
			if t.disputed(rival(v.Parting), n) { // it walks on in the other game
				art.GhostPen(l)
				art.SpriteAt(l, r.x(px), r.y, 1.25*scale).MonsterOutline()
			}
			continue
		}
		ink, size := display.Solid, scale
		if settled {
			ink, size = display.Alarm, 1.25*scale
			art.Failure(l, r.x(px), r.y-24*size-3)
		}
		if px < 0 && n%2 == 1 && v.Width < 1000 {
			continue // there is room for only half of the crowd
		}
		art.SpriteAt(l, r.x(px), r.y-3*scale*math.Abs(math.Sin(px/20)), size).Monster(ink, 1)
	}
	if age := (t.Now - t.lastKill).Seconds() / 0.14; t.killed > 0 && age < 1 {
		drawBolt(l, r, top, age)
	}
}

// drawBolt draws the tower's shot, from a y down to the road. Its age is from 0 to 1.
func drawBolt(l *display.List, r road, top, age float64) {
	x := r.x(towerAt)
	l.Stroke(display.Spark, 1, 3*r.scale*(1-age/2), 0)
	l.Line(x, top, x, r.y-8*r.scale)
	art.Burst(l, x, r.y-9*r.scale, (15-6*age)*r.scale)
}

// drawTower stands it on a hill behind the road. Its range is a circle that only just
// reaches the creeps. It returns the y from which it shoots.
func drawTower(l *display.List, r road, ceiling float64) float64 {
	radius := min((r.y-8*r.scale-ceiling)/2, 60*r.scale)
	x, centre := r.x(towerAt), r.y-8*r.scale-radius
	keep := art.SpriteAt(l, x, centre, radius/23)
	l.Pen(display.Lane, 0.16)
	l.Shape(x-2.2*radius, r.y, x-0.6*radius, centre+15*keep.ScaleY, x+0.6*radius, centre+15*keep.ScaleY, x+2.2*radius, r.y)
	l.Pen(display.Spark, 0.2)
	l.Disc(x, centre, radius)
	l.Stroke(display.Spark, 1, 1.5, 0)
	l.Ring(x, centre, radius)
	l.Pen(display.Lane, 1)
	keep.Fill(-9, -15, -6, 6, -9, 9, -9, 16, -5, 16, -5, 13, -2, 13, -2, 16, 2, 16, 2, 13, 5, 13, 5, 16, 9, 16, 9, 9, 6, 6, 9, -15)
	l.Pen(display.Spark, 1)
	keep.Disc(0, 3, 2.8)
	return centre - 3*keep.ScaleY
}

// houses are where the village's stand, from the end of the road.
var houses = [...]float64{16, 44, 72}

// drawVillage shows the creeps of the score that got through, which stay to plunder it.
func drawVillage(l *display.List, r road, leaked int) {
	for i, x := range houses {
		house := art.SpriteAt(l, r.end+x*r.scale, r.y, r.scale)
		l.Pen(display.Solid, 1)
		house.Fill(-11, 0, -11, 19, 11, 19, 11, 0)
		l.Pen(art.InkOf(i < leaked), 1)
		house.Fill(-14, 18, 0, 32, 14, 18)
		l.Pen(display.Spark, 1)
		house.Fill(-3, 7, -3, 14, 3, 14, 3, 7)
	}
	for i := range min(leaked, 7) {
		art.SpriteAt(l, r.end+(4+13*float64(i))*r.scale, r.y+3*r.scale, 0.75*r.scale).Monster(display.Alarm, 1)
	}
}

// fatesHeight is the CSS px that two rows of marks take, and roomForFates the height of a
// narrow picture that can spare them.
const fatesHeight, roomForFates = 27.0, 84.0

// drawScore writes the score and, where there is room, marks each creep of the wave.
// The marks stay until the next wave reaches the tower.
func (t *tower) drawScore(l *display.List, v scene.View) {
	if other := rival(v.Parting); other != nil && !art.Roomy(v) && v.Height < roomForFates {
		t.drawDisputes(l, v, other)
		return
	}
	art.Heading(l).Number(float64(t.killed), 0).Say(" killed, ").Number(float64(t.next-t.killed), 0).Say(" got past")
	if p := v.Parting; p.Parted && t.killed == t.next {
		art.Aside(l, v).Say(p.From).Say(" parted at ").Number(p.At.Seconds(), 1).Say(" s")
	} else if p.Parted {
		l.Pen(display.Alarm, 1)
		l.Text(v.Width-art.Inset-14, art.Headline, display.Right).Say("parted from ").Say(p.From).Say(" at ").Number(p.At.Seconds(), 1).Say(" s")
		art.Failure(l, v.Width-art.Inset-4, art.Headline-4)
	} else if p.From != "" {
		art.Aside(l, v).Say("same game as ").Say(p.From)
	}
	other := rival(v.Parting)
	if !art.Roomy(v) && other == nil {
		return
	}
	wave, left, pitch := max(t.next-1, 0)/waveSize, art.Inset+4, min(v.Width/75, 11)
	const y, below = art.HeadHeight + 8, 13.0
	if !art.Roomy(v) {
		pitch = min((v.Width-64)/waveSize, 11)
	}
	if other != nil {
		// The other game's marks go under this one's, and a gold bar joins those that differ.
		l.Pen(display.Muted, 1)
		l.Text(left+waveSize*pitch, y+4, display.Left).Say("here")
		l.Text(left+waveSize*pitch, y+below+4, display.Left).Say("in ").Say(v.Parting.From)
		t.markDisputes(l, other, wave, left, y-7, pitch, fatesHeight)
		other.drawFates(l, wave, left, y+below, pitch, display.Muted)
	}
	t.drawFates(l, wave, left, y, pitch, display.Lane)
}

// drawDisputes is all that a very small picture has room for: one row of marks, in the heading's place.
func (t *tower) drawDisputes(l *display.List, v scene.View, other *tower) {
	const left, y = art.Inset + 4, art.Headline - 4
	wave, pitch := max(t.next-1, 0)/waveSize, (v.Width-2*left)/(waveSize-1)
	t.markDisputes(l, other, wave, left, y-7, pitch, 14)
	t.drawFates(l, wave, left, y, pitch, display.Lane)
}

// markDisputes puts a gold bar behind the mark of each creep that died in only one of two games.
func (t *tower) markDisputes(l *display.List, other *tower, wave int64, left, top, pitch, height float64) {
	disputePen(l)
	for i := range int64(waveSize) {
		if t.disputed(other, wave*waveSize+i) {
			l.Rect(left+(float64(i)-0.5)*pitch, top, pitch-0.5, height)
		}
	}
}

// drawFates gives each creep of a wave a dot if it was killed, and a cross if it got past.
func (t *tower) drawFates(l *display.List, wave int64, left, y, pitch float64, ink display.Ink) {
	for i := range int64(waveSize) {
		switch n, x := wave*waveSize+i, left+float64(i)*pitch; {
		case n >= t.next:
			drawFate(l, x, y, display.Muted, 0.3)
		case t.died(n):
			drawFate(l, x, y, ink, 1)
		default:
			l.Stroke(display.Alarm, 1, 1.75, 0)
			l.Cross(x, y, min(3.5, 0.4*pitch))
		}
	}
}

func drawFate(l *display.List, x, y float64, ink display.Ink, opacity float64) {
	l.Pen(ink, opacity)
	l.Disc(x, y, 2.5)
}

func disputePen(l *display.List) { l.Pen(display.Spark, 0.55) }
