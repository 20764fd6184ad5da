// Package raster paints a figure without a browser. It carries a font, so keep it
// out of the browser module, which has a canvas.
package raster

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
	"golang.org/x/text/unicode/norm"

	"ticklab/sim/display"
	"ticklab/sim/picture"
	"ticklab/sim/picture/internal/mark"
)

// Painter paints figures, reusing its memory. It is not safe for concurrent use.
type Painter struct {
	font   *opentype.Font
	faces  map[float32]font.Face // by size
	face   font.Face             // of the pen
	image  *image.RGBA
	filler vector.Rasterizer

	surface     *image.RGBA // the part of image that is being drawn on
	ink         *image.Uniform
	width, dash float32
	missing     []rune // the letters of the last figure that the font lacks
}

// New returns a painter. Its font covers Latin, Greek and Cyrillic.
func New() (*Painter, error) {
	parsed, err := opentype.Parse(goregular.TTF)
	if err != nil {
		return nil, err
	}
	return &Painter{font: parsed, faces: map[float32]font.Face{}}, nil
}

// faceOf returns the font at the nearest half pixel to a size, so that growing text makes few faces.
func (p *Painter) faceOf(size float32) font.Face {
	size = float32(math.Round(2*float64(size))) / 2
	if p.faces[size] == nil {
		// NewFace only notes the size, and never fails.
		p.faces[size], _ = opentype.NewFace(p.font, &opentype.FaceOptions{Size: float64(size), DPI: 72, Hinting: font.HintingFull})
	}
	return p.faces[size]
}

// Pixels is [Painter.Paint] as a [picture.Rasteriser].
func (p *Painter) Pixels(f *picture.Figure) ([]byte, error) {
	pixels := p.Paint(f).Pix
	if len(p.missing) > 0 {
		return nil, picture.MissingLetters(p.missing)
	}
	return pixels, nil
}

// Paint returns the figure's image, which the next call overwrites.
func (p *Painter) Paint(f *picture.Figure) *image.RGBA {
	if bounds := image.Rect(0, 0, f.Width, f.Height); p.image == nil || p.image.Rect != bounds {
		p.image = image.NewRGBA(bounds)
	}
	p.missing = nil
	inks := f.Inks()
	draw.Draw(p.image, p.image.Rect, image.NewUniform(mark.Colour(inks[display.Paper])), image.Point{}, draw.Src)
	for op, n := range f.List.Records() {
		switch op {
		case display.OpSurface:
			box := f.Boxes[int(n[0])]
			area := image.Rect(0, 0, int(box.Width), int(box.Height))
			origin := image.Pt(int(box.X), int(box.Y))
			p.surface, _ = p.image.SubImage(area.Add(origin)).(*image.RGBA)
			p.surface.Rect = p.surface.Rect.Sub(origin)
		case display.OpPen:
			c := mark.Colour(inks[int(n[0])])
			p.ink = image.NewUniform(color.NRGBA{c.R, c.G, c.B, uint8(255 * min(max(n[1], 0), 1))})
			p.width, p.dash, p.face = n[2], n[3], p.faceOf(display.TextSizeOf(n))
		case display.OpRect:
			x, y, width, height := mark.Rect(n)
			draw.Draw(p.surface, image.Rect(x, y, x+width, y+height), p.ink, image.Point{}, draw.Over)
		case display.OpDisc:
			p.fill(circle(point{n[0], n[1]}, n[2]))
		case display.OpRing:
			p.fill(stroke(circle(point{n[0], n[1]}, n[2]), p.width, p.dash)...)
		case display.OpLine:
			p.fill(stroke(points(n), p.width, p.dash)...)
		case display.OpShape:
			p.fill(points(n))
		case display.OpText:
			p.text(n)
		}
	}
	return p.image
}

// fill paints the union of polygons that all wind the same way.
func (p *Painter) fill(polygons ...[]point) {
	const far = 1e4 // beyond any figure; the rasteriser's time grows with distance
	near := func(v float32) float32 { return min(max(v, -far), far) }
	var area image.Rectangle
	for _, polygon := range polygons {
		for _, c := range polygon {
			x, y := int(math.Floor(float64(near(c.x)))), int(math.Floor(float64(near(c.y))))
			area = area.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	area = area.Intersect(p.surface.Rect)
	if area.Empty() {
		return
	}
	p.filler.Reset(area.Dx(), area.Dy())
	for _, polygon := range polygons {
		to := p.filler.MoveTo
		for _, c := range polygon {
			to(near(c.x)-float32(area.Min.X), near(c.y)-float32(area.Min.Y))
			to = p.filler.LineTo
		}
		p.filler.ClosePath()
	}
	p.filler.Draw(p.surface, area, p.ink, image.Point{})
}

func (p *Painter) text(n []float32) {
	drawer, words := font.Drawer{Dst: p.surface, Src: p.ink, Face: p.face}, p.drawable(mark.Words(n))
	shift := float32(drawer.MeasureString(words).Round()) * n[2] / 2
	drawer.Dot = fixed.P(int(n[0]-shift+0.5), int(n[1]+0.5))
	drawer.DrawString(words)
}

// drawable returns text as the font can draw it, and notes the letters that it cannot.
func (p *Painter) drawable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cf, unicode.Variation_Selector) {
			return -1 // it has no shape of its own, as a soft hyphen has none
		}
		if _, has := p.face.GlyphAdvance(r); has {
			return r
		}
		if unicode.IsSpace(r) {
			return ' '
		}
		if !slices.Contains(p.missing, r) {
			p.missing = append(p.missing, r)
		}
		return r
	}, norm.NFC.String(text)) // the font has "é", but no accent to put on an "e"
}
