package diablo

import (
	"math"

	"ticklab/sim/display"
	"ticklab/sim/internal/scenes/art"
	"ticklab/sim/scene"
)

// swordAngles are the swing's pictures, in degrees above straight ahead.
var swordAngles = [swingPictures]int8{40, 60, 80, 100, 115, 120, 100, 65, 25, -10, -25, -25, -15, 0, 12, 25}

func (d *diablo) Draw(l *display.List, v scene.View) {
	const panel = 250.0                               // CSS px for the three rates, where there is room
	film := math.Round(art.Clamp(v.Height/6, 14, 34)) // its height
	scale := art.Clamp(min((v.Height-art.HeadHeight-film-8)/50, v.Width/330), 0.5, 2.2)
	floor := min(v.Height-6-5*scale, (v.Height+film)/2+40*scale)
	art.Sky(l, v, floor-15*scale)
	l.Pen(display.Lane, 0.12)
	l.Rect(0, floor-15*scale, v.Width, v.Height)
	right := v.Width - art.Inset
	if roomForRates(v) {
		right -= panel + 2*art.Inset
		art.Panel(l, right+art.Inset, 2, panel+2*art.Inset-4, v.Height-4, display.Rule)
		d.drawRates(l, v, right+2*art.Inset, panel-art.Inset/2)
	}
	heading := art.Heading(l).Say("the picture in each frame")
	if v.Width < 800 && art.Roomy(v) && !d.online {
		heading.Say(", on a display of ").Number(v.Refresh, 0).Say(" Hz")
	}
	if d.online {
		d.drawFilm(l, art.Inset, right-serverWidth, film)
		d.drawServer(l, v, right)
	} else {
		d.drawFilm(l, art.Inset, right, film)
	}
	if art.Roomy(v) && !d.online {
		l.Pen(display.Muted, 1)
		l.Text(right, art.Headline, display.Right).Number(float64(d.awake), 0).Say(" of ").Count(d.monsters, "monster").Say(" awake")
	}

	left := art.Inset + 36*scale
	tile := (right - left) / corridor
	d.drawCrowd(l, left, right, floor-15*scale, scale)
	d.drawTiles(l, left, tile, floor, min(tile/3, 5*scale))
	d.drawSwordsman(art.SpriteAt(l, art.Inset+12*scale, floor+3*scale, 1.15*scale))

	art.SpriteAt(l, right-30*scale, floor-15*scale, 0.8*scale).Tempo(v.Pace)

	x := left + tile*art.Clamp(d.flight.x+(v.Blend-1)*d.stride(), 0, corridor)
	drawMissile(art.SpriteAt(l, x, floor-9*scale, scale))
}

func drawMissile(s art.Sprite) {
	s.List.Pen(display.Spark, 1)
	s.Fill(0, 3, -13, 0, 0, -3)
	s.List.Pen(display.Lane, 1)
	s.Disc(0, 0, 3)
}

// drawCrowd lines the back of the room with as many monsters and firewalls as fit.
func (d *diablo) drawCrowd(l *display.List, left, right, y, scale float64) {
	place := func(n int64) float64 {
		return art.Mix(left+8*scale, right-8*scale, art.Wrap(0.3+float64(n)*math.Phi, 1))
	}
	for n := range d.firewalls {
		for part := range int64(3) {
			x := art.Clamp(place(-1-n)+float64(part-1)*7*scale, left, right-6*scale)
			art.SpriteAt(l, x, y, scale*0.8).Flame(float64(d.steps + 5*n + 2*part))
		}
	}
	for n := range min(d.nearby(), int64((right-left)/(22*scale))) {
		art.SpriteAt(l, place(n), y-float64((d.steps/4+n)%2)*scale, scale*0.7).Facing(-1).Monster(display.Solid, 0.8)
	}
}

// drawTiles tints the tiles that the missile tested, and crosses those it skipped.
// Ahead of it are the marks of the flight before.
func (d *diablo) drawTiles(l *display.List, left, tile, y, depth float64) {
	for i := range corridor {
		f, opacity := d.flight, 0.55
		if i > int(f.x) {
			f, opacity = d.before, 0.2
		}
		if f.tested.Has(i) {
			l.Pen(display.Lane, opacity)
		} else {
			l.Pen(display.Paper, 1)
		}
		drawTile(l, left+(float64(i)+0.5)*tile, y, tile, depth, f.skipped().Has(i))
	}
}

func drawTile(l *display.List, x, y, width, depth float64, skipped bool) {
	l.Shape(x-width/2, y, x, y-depth, x+width/2, y, x, y+depth)
	if skipped {
		art.Failure(l, x, y)
		art.Hop(l, x-width, x+width, y-depth, 2*depth)
	}
}

// drawSwordsman ignores the blend: there is no picture between two of the swing's.
func (d *diablo) drawSwordsman(s art.Sprite) {
	sin, cos := math.Sincos(float64(swordAngles[d.steps%swingPictures]) * math.Pi / 180)
	s.List.Pen(display.Lane, 0.4)
	s.Fill(-2, 19, -9, 4, -2, 6)
	s.Hero(display.Lane, 0.6)
	s.Fill(-3, 24, 0, 29, 4, 24)
	along := func(reach, aside float64) (x, y float64) {
		return s.At(2+reach*cos-aside*sin, 16+reach*sin+aside*cos)
	}
	s.List.Line(along(0, 0))
	s.List.To(along(6, 0))
	s.List.Stroke(display.Text, 1, 1.3*s.ScaleY, 0)
	s.List.Line(along(6, 0))
	s.List.To(along(22, 0))
	s.List.Line(along(8.5, -3))
	s.List.To(along(8.5, 3))
}

// drawRates gives each rate a comb with a tooth for each event in a fifth of a second.
func (d *diablo) drawRates(l *display.List, v scene.View, left, width float64) {
	const label = 108.0
	pitch := min((v.Height-14)/5, 24)
	for i, name := range [...]string{" steps/s", " frames/s", " refreshes/s"} {
		rate, y := [...]float64{v.Steps, v.FPS, v.Refresh}[i], art.Headline+5+float64(i)*pitch
		l.Pen(display.Muted, 1)
		l.Text(left, y, display.Left).Number(rate, 0).Say(name)
		if i < 2 {
			l.Pen(display.Lane, 1)
		}
		drawComb(l, left+label, y, width-label, rate)
	}
	second := d.pacing.Second
	l.Pen(display.Muted, 1)
	l.Text(left, art.Headline+5+3*pitch, display.Left).Number(second.Rate(second.Repeated), 0).Say(" repeated pictures/s")
	l.Text(left, art.Headline+5+4*pitch, display.Left).Number(second.Rate(second.Undrawn), 0).Say(" skipped draws/s")
}

func drawComb(l *display.List, left, y, width, rate float64) {
	for tooth, teeth := 0.0, min(math.Round(rate)/5, 70); tooth < teeth; tooth++ {
		l.Rect(left+width*tooth/teeth, y-9, 1, 10)
	}
}

// roomForRates reports whether a picture has the panel of rates.
func roomForRates(v scene.View) bool { return v.Width >= 800 && v.Height >= 84 }
