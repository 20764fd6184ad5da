package site

import (
	"bytes"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"ticklab/web/internal/symptom"
)

// titles names links by the headings that they lead to, so that the two cannot disagree.
type titles struct {
	files  Files
	parsed map[string]*html.Node
}

func newTitles(files Files) *titles { return &titles{files, map[string]*html.Node{}} }

// pointTo returns a link from an example's page to another example, by name, or to a path on the site.
// A link to nothing is left for the test of links to report, so that editing a heading does not stop the build.
func (t *titles) pointTo(target string) pointer {
	path, id, _ := strings.Cut(target, "#")
	if !strings.Contains(path, ".") {
		text, _ := symptom.Of(target)
		return pointer{target + ".html", text.Title}
	}
	path = strings.Replace(path, ".md", ".html", 1)
	if t.parsed[path] == nil {
		t.parsed[path], _ = html.Parse(bytes.NewReader(t.files[path])) // reading from memory cannot fail
	}
	p := pointer{"../" + path, textOf(t.parsed[path], func(n *html.Node) bool { return n.Type == html.ElementNode && n.Data == "h1" })}
	if id != "" {
		p.Address += "#" + id
		p.Text += ": " + textOf(t.parsed[path], func(n *html.Node) bool { return slices.Contains(n.Attr, html.Attribute{Key: "id", Val: id}) })
	}
	return p
}

// textOf returns the text of the first element that matches.
func textOf(document *html.Node, matches func(*html.Node) bool) string {
	for element := range document.Descendants() {
		if !matches(element) {
			continue
		}
		var text strings.Builder
		for node := range element.Descendants() {
			if node.Type == html.TextNode {
				text.WriteString(node.Data)
			}
		}
		return text.String()
	}
	return ""
}
