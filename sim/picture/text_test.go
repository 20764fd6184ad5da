package picture_test

import (
	"encoding/xml"
	"errors"
	"net/url"
	"testing"

	"ticklab/sim"
	"ticklab/sim/display"
	"ticklab/sim/link"
	"ticklab/sim/picture"
	"ticklab/sim/picture/raster"
)

func TestAGIFDrawsEveryLetterOrRefuses(t *testing.T) {
	painter := must(raster.New())
	for text, want := range map[string]picture.MissingLetters{
		"Größe Ελλάς Привет": "", "Cafe\u0301\u202fnoir\ufe0f": "", "壁の壁": "壁の", "جد": "جد", "दी": "दी", "Việt": "ệ",
	} {
		for _, name := range []string{"caption", "a.label"} {
			_, err := picture.GIF(start("until=0.02&"+name+"="+url.QueryEscape(text)), 0, picture.Width, painter.Pixels, nil)
			var missing picture.MissingLetters
			if !errors.As(err, &missing) && err != nil || missing != want {
				t.Errorf("%s %q: %v", name, text, err)
			}
		}
	}
}

func TestTheFontHasOurOwnLetters(t *testing.T) {
	painter := must(raster.New())
	var queries []string
	for _, scene := range link.Scene.Options {
		queries = append(queries, "scene="+scene.Name)
	}
	for _, view := range []string{"timeline", "accumulator", "blend", "miss", "sweep&vary=hz=20,60&sweeptime=1"} {
		queries = append(queries, "view="+view, "b.view="+view)
	}
	for _, query := range queries {
		if _, err := painter.Pixels(must(picture.Still(start(query+"&a.loop=variable&b.loop=fixed&load=50&at=3"), 0, picture.Width, nil))); err != nil {
			t.Errorf("%s: %v", query, err)
		}
	}
}

func TestAnyTextMakesAWellFormedSVG(t *testing.T) {
	const text = "<&\x00\x1b\ufffe\uffff\U0001fffe\xed\xa0\x80]]>"
	f := must(picture.StillAt(start("v=1"), sim.Moment{}, picture.Width, nil))
	f.Title = text
	f.List.Text(0, 0, display.Left).Say(text) // as a reader's scene may
	if err := xml.Unmarshal([]byte(f.SVG()), new(struct{})); err != nil {
		t.Error(err)
	}
}
