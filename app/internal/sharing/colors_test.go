package sharing

import (
	"strings"
	"testing"

	"ticklab/app/internal/pagetest"
	"ticklab/sim/link"
)

func TestShareGivesAFigureColoursAndTakesThemBack(t *testing.T) {
	visit(t, "?load=50", func(r *pagetest.Reader) {
		wears := func(colors, class string) {
			t.Helper()
			e, notices, _ := link.Parse(previewOf(r))
			got, frame := e.Get(link.All, "colors"), r.First(".share").Child("iframe").Attrs["class"]
			if got != colors || frame != class || len(notices) > 0 {
				t.Errorf("the preview wears %q in a frame of class %q, with notices %q; want %q and %q", got, frame, notices, colors, class)
			}
		}
		r.Press(Name)
		r.Enter("#share-color-b", "#00ff00")
		r.Enter("#share-color-ground", "#102030")
		wears("b:00ff00,ground:102030", "")
		if got := r.First("#share-color-ink").Value(); got != "#e8ebf0" {
			t.Errorf("on a dark ground the text is offered as %s", got)
		}
		r.Press("Clear ground")
		r.Enter("#share-color-ink", "#eeeeee")
		wears("b:00ff00,ground:clear,ink:eeeeee", "clear on-dark")
		r.Press("Copy embed")
		if !strings.Contains(r.Copied, "color-scheme:light") {
			t.Errorf("copied %s", r.Copied)
		}
		r.Press("Clear ground")
		wears("b:00ff00,ink:eeeeee", "")
		r.Press("Usual colours")
		wears("", "")
	})
}
