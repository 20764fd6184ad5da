package snippet_test

import (
	"html"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"ticklab/app/snippet"
	"ticklab/sim/link"
	"ticklab/sim/script"
)

func experiment(address string) link.Experiment {
	e, _, _ := link.Parse(address)
	return e
}

func TestSnippetsKeepACaptionAsText(t *testing.T) {
	const caption = "</script><script>x</script> \"a\" 'b' {{ .X }} *c* ](e) `f` &amp; \\ $1$."
	e := experiment("caption=" + url.QueryEscape(caption) + "&")
	titles := regexp.MustCompile(`title="([^"]*)"|">([^<\n]+)</a>|^\[!\[([^]]*)]`)
	for _, s := range snippet.All("https://example.org/a (b)/", e, "") {
		if s.Name == "link" {
			if got := experiment(s.Text).Get(link.All, "caption"); got != caption {
				t.Errorf("the link holds %q", got)
			}
			continue
		}
		title := strings.Join(titles.FindStringSubmatch(s.Text)[1:], "")
		if html.UnescapeString(title) != caption || strings.ContainsAny(title, "<>\"'{}*[]`\\$") || strings.Contains(s.Text, "(b)") {
			t.Errorf("%s: %s", s.Name, s.Text)
		}
	}
}

func TestAFrameHasRoomForAnExercisesTask(t *testing.T) {
	plain, exercise := snippet.FrameHeight(experiment("view=sweep")), snippet.FrameHeight(experiment("view=sweep&exercise=accumulator"))
	if exercise < plain+100 {
		t.Errorf("%d px with a task, and %d px without", exercise, plain)
	}
}

func TestAFrameHasRoomForTheEditorAndTheWatches(t *testing.T) {
	height := func(query string) int {
		q, _ := link.ParseQuery(query)
		e, _ := script.Catalog(nil).Build(q)
		return snippet.FrameHeight(e)
	}
	for _, c := range []struct {
		with, without string
		least         int
	}{
		{"loop=code&view=sweep&exercise=mine", "loop=code&view=sweep", 600},
		{"loop=code&show=picture,editor", "loop=code&show=picture", 450},
		{"scene=code&show=picture,watches", "scene=code&show=picture", 200},
	} {
		if more := height(c.with) - height(c.without); more < c.least {
			t.Errorf("%s has only %d px more than %s", c.with, more, c.without)
		}
	}
}
