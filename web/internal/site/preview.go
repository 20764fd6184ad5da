package site

import (
	"bytes"
	"image/png"

	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/picture"
	"ticklab/sim/picture/raster"
)

// preview draws the picture that chat programs show beside a link.
func preview() ([]byte, error) {
	const width = 976 // which gives three lanes the 1.91:1 that they crop to
	e, _, err := link.Parse("load=50&at=10")
	if err != nil {
		return nil, err
	}
	figure, err := picture.Still(sim.New(e), 0, width, nil)
	if err != nil {
		return nil, err
	}
	return encodePNG(figure)
}

func encodePNG(figure *picture.Figure) ([]byte, error) {
	painter, err := raster.New()
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = png.Encode(&out, figure.Paletted(painter.Paint(figure).Pix))
	return out.Bytes(), err
}
