// Package symptom holds the text of each example's page on the site. Only the site's build
// imports it, so no reader of the playground downloads it.
//
// An example's text is pages/NAME.md:
//
//	title: the symptom, in the words that people search for
//	symptom: the name of one of [Groups]
//	description: a sentence or two, for search results and link previews
//	next: names of examples and paths on the site, such as docs/model.md#the-wall
//
//	The cause, in Markdown.
//
//	```A label for the lines that cause it
//	JavaScript, or "lane a" for the loop of that lane as package listing writes it
//	```
//
//	```A label for the lines that cure it
//	the same
//	```
//
//	What to know before copying them, in Markdown.
package symptom

import (
	"embed"
	"errors"
	"fmt"
	"slices"
	"strings"
)

//go:embed pages
var pages embed.FS

// Group is a heading of the index.
type Group struct{ Name, Title string }

// Groups returns the kinds of symptom, in the index's order.
func Groups() []Group {
	return []Group{
		{"stutter", "It stutters, jitters or judders"},
		{"speed", "It runs too fast or too slow"},
		{"collision", "Things pass through walls and floors"},
		{"motion", "Jumps, cameras and movement differ between machines"},
		{"freeze", "It freezes, or leaps after a pause"},
		{"input", "Presses are lost, doubled or late"},
		{"physics", "Physics shakes or explodes"},
		{"desync", "The same game gives different results"},
		{"online", "Online play lags"},
	}
}

// Text is the words of one page.
type Text struct {
	Title, Description string
	Group              Group
	Next               []string
	Cause, Advice      string // Markdown
	Wrong, Right       Code
}

// Code is one side of a pair.
type Code struct{ Label, Source string }

// Of returns the text for an example's name.
func Of(name string) (Text, error) {
	file, err := pages.ReadFile("pages/" + name + ".md")
	if err != nil {
		return Text{}, fmt.Errorf("the example %s needs a page in web/internal/symptom: %w", name, err)
	}
	text, err := parse(string(file))
	if err != nil {
		return Text{}, fmt.Errorf("web/internal/symptom/pages/%s.md: %w", name, err)
	}
	return text, nil
}

func parse(file string) (Text, error) {
	head, body, _ := strings.Cut(strings.ReplaceAll(file, "\r\n", "\n"), "\n\n")
	fields := map[string]string{}
	for line := range strings.Lines(head) {
		name, value, _ := strings.Cut(line, ":")
		fields[name] = strings.TrimSpace(value)
	}
	for _, name := range []string{"title", "symptom", "description", "next"} {
		if fields[name] == "" {
			return Text{}, fmt.Errorf("it has no %s", name)
		}
	}
	group := slices.IndexFunc(Groups(), func(g Group) bool { return g.Name == fields["symptom"] })
	if group < 0 {
		return Text{}, fmt.Errorf("the symptom %q is not one of Groups", fields["symptom"])
	}
	parts := strings.Split(body, "```")
	if len(parts) != 5 || strings.TrimSpace(parts[2]) != "" {
		return Text{}, errors.New("it needs two blocks of code, with nothing between them")
	}
	return Text{
		Title: fields["title"], Description: fields["description"], Group: Groups()[group], Next: strings.Fields(fields["next"]),
		Cause: parts[0], Wrong: block(parts[1]), Right: block(parts[3]), Advice: parts[4],
	}, nil
}

func block(fenced string) Code {
	label, source, _ := strings.Cut(fenced, "\n")
	return Code{Label: label, Source: strings.TrimSpace(source)}
}
