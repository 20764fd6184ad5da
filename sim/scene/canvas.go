package scene

import "math"

// Canvas is the size of a picture that keeps its shape, in the scene's own px.
type Canvas struct{ Width, Height float64 }

// TallestPicture returns the height in CSS pixels of the canvas's picture where there is width to
// spare. It magnifies a little, so that a usual canvas fills a usual figure, and a tiny one more.
func (c Canvas) TallestPicture() float64 { return math.Round(min(max(1.5*c.Height, 160), 800)) }

// LowestPicture is the height in CSS pixels below which no canvas is given its picture.
const LowestPicture = 40

// PictureHeight returns the height of the canvas's picture at a width, both in CSS pixels.
func (c Canvas) PictureHeight(width float64) float64 {
	return min(max(math.Ceil(width*c.Height/c.Width), LowestPicture), c.TallestPicture())
}

// Fit returns where the canvas lies in a picture: in its middle, and as large as there is room for.
func (c Canvas) Fit(width, height float64) (left, top, scale float64) {
	scale = min(width/c.Width, height/c.Height)
	return float64((width - float64(c.Width*scale)) / 2), float64((height - float64(c.Height*scale)) / 2), scale
}

// Aim is a [Kind.Aim] that turns a place in the picture into one in the canvas.
func (c Canvas) Aim(in Input, width, height float64) Input {
	left, top, scale := c.Fit(width, height)
	in.X = (float64(in.X*width) - left) / (c.Width * scale)
	in.Y = (float64(in.Y*height) - top) / (c.Height * scale)
	return in
}
