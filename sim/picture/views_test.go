package picture_test

import (
	"bytes"
	"image/gif"
	"strings"
	"testing"
	"time"

	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/picture"
	"ticklab/sim/picture/raster"
	"ticklab/sim/share"
)

func stillOf(query string) (string, error) {
	r, end, err := startLink(query)
	if err != nil {
		return "", err
	}
	f, err := picture.Still(r, end, picture.Width, nil)
	if err != nil {
		return "", err
	}
	return f.SVG(), nil
}

// lengthOf returns how long a link's GIF lasts, and how many pictures it has.
func lengthOf(t *testing.T, query string) (length time.Duration, pictures int, err error) {
	t.Helper()
	r, end, _ := startLink(query)
	painter, _ := raster.New()
	data, err := picture.GIF(r, end, picture.MinWidth, painter.Pixels, nil)
	if err != nil {
		return 0, 0, err
	}
	g, err := gif.DecodeAll(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	for _, delay := range g.Delay {
		length += time.Duration(delay) * 10 * time.Millisecond
	}
	return length, len(g.Image), nil
}

func TestEveryViewButTheCodeIsDrawn(t *testing.T) {
	wanted := map[string]string{
		"lanes": "Variable dt", "timeline": "wall time", "accumulator": "one step", "blend": "previous",
		"miss": "900 px/s × 50 ms = 45 px", "sweep": "formula", "packets": "a tick runs it",
	}
	for _, view := range link.View.Options {
		query := "a.loop=variable&b.loop=fixed&b.rate=20&load=50&at=5&until=5.1&vary=rate=20,60&caption=Look&b.view=" + view.Name
		if view.Name == "packets" {
			query += "&scene=duel"
		}
		svg, err := stillOf(query)
		_, pictures, gifErr := lengthOf(t, query)
		if view.Name == "code" {
			if err == nil || gifErr == nil {
				t.Error("the code was drawn as something else")
			}
			continue
		}
		_, drawn, _ := strings.Cut(svg, "</title>")
		if err != nil || gifErr != nil || pictures == 0 || wanted[view.Name] == "" || !strings.Contains(drawn, wanted[view.Name]) || !strings.Contains(drawn, "Look") {
			t.Errorf("%s: %v, %v, %d pictures, %.300s", view.Name, err, gifErr, pictures, svg)
		}
	}
}

func TestAGIFIsWatchedAtThePlaybackSpeed(t *testing.T) {
	length, pictures, err := lengthOf(t, "loop=fixed&view=accumulator&playback=0.02&at=1&until=1.02")
	if err != nil || length != time.Second || pictures != 50 {
		t.Errorf("%v in %d pictures, %v", length, pictures, err)
	}
	if _, _, err := lengthOf(t, "playback=0.01&until=1"); err == nil || !strings.Contains(err.Error(), "would last 100 s") {
		t.Errorf("got %v", err)
	}
}

func TestALongExactRunIsNeverCutInSilence(t *testing.T) {
	e, _, _ := link.Parse("loop=fixed&view=accumulator")
	r := sim.New(e)
	r.Advance(95*time.Second, sim.Budget)
	rec, _ := r.Record()
	if svg, err := stillOf(share.Pack(rec)); err != nil || !strings.Contains(svg, "Frame 5700:") {
		t.Errorf("the still is not of its end: %v, %.300s", err, svg)
	}
	if _, _, err := lengthOf(t, share.Pack(rec)); err == nil || !strings.Contains(err.Error(), "would last 95 s") {
		t.Errorf("got %v", err)
	}
}

func startLink(address string) (r *sim.Run, end time.Duration, err error) {
	contents, err := share.Read(link.Catalog{}, address)
	if err != nil {
		return nil, 0, err
	}
	r, end, _, err = contents.Start()
	return r, end, err
}
