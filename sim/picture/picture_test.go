package picture_test

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/gif"
	"io"
	"net/url"
	"strings"
	"testing"
	"time"

	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/picture"
	"ticklab/sim/picture/raster"
)

func start(query string) *sim.Run {
	e, _, _ := link.Parse(query)
	return sim.New(e)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func Example() {
	e, _, _ := link.Parse("loop=fixed&at=2&caption=Sixty+steps+a+second")
	figure, _ := picture.Still(sim.New(e), 0, picture.Width, nil)
	fmt.Println(figure.Width, strings.Contains(figure.SVG(), "Sixty steps a second"))
	// Output: 720 true
}

func TestTextStaysTextInAnSVG(t *testing.T) {
	const caption = `</text><script>x</script> "a" & ]]> 日本`
	figure := must(picture.Still(start("a.label=%3Cb%3EOld%00%EF%BF%BF&caption="+url.QueryEscape(caption)), 0, picture.Width, nil))
	decoder, text := xml.NewDecoder(strings.NewReader(figure.SVG())), ""
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		}
		switch token := must(token, err).(type) {
		case xml.StartElement:
			if name := token.Name.Local; name == "script" || name == "b" {
				t.Errorf("there is a <%s>", name)
			}
		case xml.CharData:
			text += string(token)
		}
	}
	// Each is there twice: drawn, and in the text equivalent.
	if strings.Count(text, caption) != 2 || strings.Count(text, "<b>Old") != 2 {
		t.Errorf("the text is %q", text)
	}
}

func TestAFigureHasThePartsThatItsLinkShows(t *testing.T) {
	words := map[string]string{"picture": "one step: 45 px", "readouts": "went through", "strip": "frame 50 ms", "sentence": "A moves shots 45 px a step"}
	for _, parts := range []string{"picture", "readouts", "strip", "sentence", "picture,readouts,strip,sentence", "transport"} {
		_, drawn, _ := strings.Cut(must(picture.Still(start("load=50&show="+parts), 0, picture.Width, nil)).SVG(), "</title>")
		for part, text := range words {
			if strings.Contains(drawn, text) != strings.Contains(parts, part) {
				t.Errorf("show=%s is wrong about %q", parts, text)
			}
		}
		if film := must(picture.GIF(start("until=0.1&show="+parts), 0, 320, must(raster.New()).Pixels, nil)); len(film) < 100 {
			t.Errorf("show=%s gives a GIF of %d bytes", parts, len(film))
		}
	}
}

func TestAStillShowsItsMoment(t *testing.T) {
	for query, want := range map[string]float64{"v=1": 5, "at=2&until=3": 2, "until=3": 3} {
		r := start(query)
		must(picture.Still(r, 0, picture.Width, nil))
		if got := r.Report().Lanes[0].WallSeconds; got != want {
			t.Errorf("%s: shows %v s", query, got)
		}
	}
}

func TestPicturesOpenAtTheLinksStep(t *testing.T) {
	const query = "load=50&at=1&b.step=200"
	r := start(query)
	must(picture.Still(r, 0, picture.Width, nil))
	if place := r.Place(1); place.AllSteps != 200 || !place.MidFrame {
		t.Errorf("the still is at %+v", place)
	}
	film := must(gif.DecodeAll(bytes.NewReader(must(picture.GIF(start(query+"&until=3.5"), 0, 320, must(raster.New()).Pixels, nil)))))
	var length time.Duration
	for _, delay := range film.Delay {
		length += time.Duration(delay) * 10 * time.Millisecond
	}
	if want := 3500*time.Millisecond - r.Place(1).At; (length - want).Abs() > 20*time.Millisecond {
		t.Errorf("the GIF lasts %v, want %v", length, want)
	}
}

func TestAGIFEndsOnTheSamePixelsAsAStill(t *testing.T) {
	painter := must(raster.New())
	for stage, loops := range map[string]bool{"theme=light": false, "theme=dark&repeat=1": true} {
		query := "loop=variable&load=50&until=2.5&" + stage
		film := must(gif.DecodeAll(bytes.NewReader(must(picture.GIF(start(query+"&at=2"), 0, 400, painter.Pixels, nil)))))
		screen, length := image.NewRGBA(film.Image[0].Rect), time.Duration(0)
		for i, frame := range film.Image {
			draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
			length += time.Duration(film.Delay[i]) * 10 * time.Millisecond
		}
		if length != 500*time.Millisecond || len(film.Image) < 8 || (film.LoopCount == 0) != loops {
			t.Errorf("%s: %d frames in %v, loop count %d", stage, len(film.Image), length, film.LoopCount)
		}
		if dark := screen.RGBAAt(200, 5).G < 128; dark != strings.Contains(stage, "dark") {
			t.Errorf("%s: the ground is %v", stage, screen.At(200, 5))
		}
		wrong := 0
		for i, want := range painter.Paint(must(picture.Still(start(query+"&at=2.48"), 0, 400, nil))).Pix {
			if got := screen.Pix[i]; max(got, want)-min(got, want) > 40 {
				wrong++
			}
		}
		if wrong > 20 {
			t.Errorf("%s: %d values are far from the still's", stage, wrong)
		}
	}
}

func TestAGIFCanBeCancelledOrRefused(t *testing.T) {
	paint := must(raster.New()).Pixels
	if _, err := picture.GIF(start("v=1"), 0, 320, paint, func(done float64) bool { return done < 0.01 }); !errors.Is(err, picture.ErrCancelled) {
		t.Errorf("got %v", err)
	}
	if _, err := picture.GIF(start("until=61"), 0, 320, paint, nil); err == nil {
		t.Error("made a GIF of over a minute")
	}
}
