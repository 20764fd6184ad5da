package gallery

import (
	"testing"

	"ticklab/app/internal/page"
	"ticklab/app/internal/pagetest"
	"ticklab/sim/example"
	"ticklab/sim/script"
	"ticklab/sim/script/native"
)

func TestEveryExampleHasAPictureOfItsOwn(t *testing.T) {
	start := page.Start{Parts: []func(*page.Page){Add}}
	pagetest.VisitIn(t, script.Catalog(native.Engine{}), "", start, func(r *pagetest.Reader) {
		r.Press("Examples")
		pictures := map[string]bool{}
		for _, thumb := range r.Find(".thumb") {
			pictures[thumb.Child("img").Attrs["src"]] = true
		}
		if len(pictures) != len(example.All()) {
			t.Errorf("%d pictures for %d examples", len(pictures), len(example.All()))
		}
	})
}

func TestAnExampleOpensWithItsNoteAndTheReadersTheme(t *testing.T) {
	x := example.All()[1]
	pagetest.Visit(t, "theme=dark", func(r *pagetest.Reader) {
		r.Press("Examples")
		r.Press(x.Title)
		if r.Address != x.Link+"&theme=dark" {
			t.Errorf("the address is %s", r.Address)
		}
		r.Sees(x.Text, "!"+example.All()[0].Title)
		r.Enter("#set-scene", "tower")
		r.Sees("!" + x.Text)
	}, Add)
}

func TestANoteHoldsOnlyWhatIsStillTrue(t *testing.T) {
	x := example.All()[0]
	var changed string
	pagetest.Visit(t, x.Link, func(r *pagetest.Reader) {
		r.Sees(x.Text)
		r.Enter("#set-load", "30")
		r.Sees(x.Title, x.Suggestion(), "!20 frames a second")
		changed = r.Address
	}, Add)
	pagetest.Visit(t, changed, func(r *pagetest.Reader) {
		r.Sees(x.Title, x.Suggestion(), "!20 frames a second")
		r.Press("Start it again")
		r.Sees(x.Text)
		r.Enter("#set-collide", "swept")
		r.Sees("!" + x.Title)
		r.Enter("#set-collide", "discrete")
		r.Sees(x.Text)
		r.Press("Hide this note")
		r.Sees("!" + x.Title)
	}, Add)
}

func TestSearchingNarrowsTheCards(t *testing.T) {
	pagetest.Visit(t, "", func(r *pagetest.Reader) {
		r.Press("Examples")
		r.Enter("#example-search", "59.94")
		r.Sees("1 example", "A hiccup about every 17 seconds", "The cure", "!The basics")
		r.Enter("#example-search", "xylophone")
		r.Sees("Nothing matches", "look through the symptoms", "!A hiccup")
	}, Add)
}
