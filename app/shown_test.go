package app

import (
	"slices"
	"strings"
	"testing"

	"ticklab/app/internal/gallery"
	"ticklab/app/internal/pagetest"
	"ticklab/sim/example"
	"ticklab/sim/link"
)

// unfolded returns the keys of the controls that are neither hidden nor under More.
func unfolded(r *pagetest.Reader) (keys []string) {
	root := r.Root()
	folded := root.Find(".more")[0].Controls()
	for _, control := range root.Controls() {
		if !slices.Contains(folded, control) {
			// An id is its form's name and then the key, with a hyphen for the dot.
			_, key, _ := strings.Cut(control.Attrs["id"], "-")
			keys = append(keys, strings.ReplaceAll(key, "-", "."))
		}
	}
	return keys
}

func TestEveryControlThatAnExampleSuggestsIsShown(t *testing.T) {
	for _, x := range example.All() {
		if strings.Contains(x.Tries, "param.") {
			continue // code declares these, and shows them under the lanes
		}
		pagetest.Visit(t, "?"+x.Link, func(r *pagetest.Reader) {
			e := r.Page.Experiment()
			for range 2 { // with the settings closed, as on a phone, and open
				shown := unfolded(r)
				for key := range strings.FieldsSeq(x.Tries) {
					named, name := link.SplitKey(key)
					for _, lane := range e.Lanes() {
						want := key // the control that changes this lane
						if named == link.All && e.Owns(lane, name) {
							want = link.Key(lane, name)
						}
						if !slices.Contains(shown, want) {
							t.Errorf("%s suggests %s, and shows only %v", x.Name, want, shown)
						}
					}
				}
				r.Press("#settings-button")
			}
		}, gallery.Add)
	}
}

func TestWhatALinkHasChangedIsNotUnderMore(t *testing.T) {
	pagetest.Visit(t, "?loop=fixed&seed=7&playback=0.1&jitter=5&rate=30&size=9", func(r *pagetest.Reader) {
		r.Press("#settings-button")
		for _, key := range []string{"seed", "playback", "jitter", "rate", "size"} {
			if !slices.Contains(unfolded(r), key) {
				t.Errorf("%s is not shown", key)
			}
		}
	})
}

func TestEveryViewHasAKeyInThePageAndInAFigure(t *testing.T) {
	for _, view := range link.View.Options {
		if view.Name == "code" {
			continue // it is text
		}
		query := "?loop=variable&load=50&at=2&vary=hz=20,60&sweeptime=0.1&view=" + view.Name
		if view.Name == "packets" {
			query += "&scene=duel"
		}
		for _, shape := range []string{"", "&embed=1&show=picture"} {
			pagetest.Visit(t, query+shape, func(r *pagetest.Reader) {
				button, panel := "Key to this view", "#view-legend"
				if view.Name == link.View.Default {
					button, panel = "Key to the picture", "#legend"
				}
				if swatches := r.First(panel).Find(".plot"); len(swatches) > 0 {
					t.Errorf("%s: a closed key has canvases", query+shape)
				}
				r.Press(button)
				if swatches := r.First(panel).Find(".plot"); len(swatches) < 2 {
					t.Errorf("%s: the key has %d marks", query+shape, len(swatches))
				}
			}, parts...)
		}
	}
}
