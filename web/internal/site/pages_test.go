package site

import (
	"bytes"
	"encoding/xml"
	"image/png"
	"maps"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/net/html"

	"ticklab/sim/example"
)

const published = "https://example.org/a/b/"

// publishedPages needs no compiler, because empty files stand for the playground's.
var publishedPages = sync.OnceValues(func() (Files, error) {
	files := Files{"index.html": nil, "icon.svg": nil, "embed.js": nil}
	pages, err := readingPages(checkout, published)
	maps.Copy(files, pages)
	return files, err
})

// attributes returns the values of some attributes, on every element of a page.
func attributes(t *testing.T, page []byte, names ...string) (values []string) {
	t.Helper()
	document, err := html.Parse(bytes.NewReader(page))
	must(t, err)
	for node := range document.Descendants() {
		for _, a := range node.Attr {
			if slices.Contains(names, a.Key) {
				values = append(values, a.Val)
			}
		}
	}
	return values
}

func TestNoLinkOrAnchorIsBroken(t *testing.T) {
	files, err := publishedPages()
	must(t, err)
	ids := map[string][]string{}
	for path, page := range files {
		if strings.HasSuffix(path, ".html") {
			ids[path] = attributes(t, page, "id")
		}
	}
	for path := range ids {
		here, _ := url.Parse(published + path)
		for _, reference := range attributes(t, files[path], "href", "src", "srcset") {
			there, err := here.Parse(reference)
			must(t, err)
			if there.Host != here.Host {
				continue
			}
			target := strings.TrimPrefix(there.Path, "/a/b/")
			if there.RawQuery != "" { // an experiment, for the playground or a figure
				if _, notices, err := catalog.ParseAddress(there.String()); err != nil || len(notices) > 0 {
					t.Errorf("%s: %s: %v %v", path, reference, notices, err)
				}
				there.Fragment = ""
			}
			if target == "" { // only the top of the site may rely on a directory index
				target = "index.html"
			}
			if _, found := files[target]; !found {
				t.Errorf("%s links to %s, which is not on the site", path, reference)
			} else if there.Fragment != "" && !slices.Contains(ids[target], there.Fragment) {
				t.Errorf("%s links to %s, which has no such heading", path, reference)
			}
		}
	}
}

func TestEveryExampleIsInTheIndexAndTheSitemapWithAPreview(t *testing.T) {
	files, err := publishedPages()
	must(t, err)
	var sitemap struct {
		Addresses []string `xml:"url>loc"`
	}
	must(t, xml.Unmarshal(files["sitemap.xml"], &sitemap))
	index := attributes(t, files["examples/index.html"], "href")
	for _, x := range example.All() {
		path := "examples/" + x.Name
		if !slices.Contains(index, x.Name+".html") || !slices.Contains(sitemap.Addresses, published+path+".html") {
			t.Errorf("%s is missing from the index or the sitemap", x.Name)
		}
		head := attributes(t, files[path+".html"], "href", "content")
		if !slices.Contains(head, published+path+".html") || !slices.Contains(head, published+path+".png") {
			t.Errorf("%s lacks its canonical address or its preview's", x.Name)
		}
		if size, err := png.DecodeConfig(bytes.NewReader(files[path+".png"])); err != nil || size.Width < 600 {
			t.Errorf("the preview of %s is %d px wide: %v", x.Name, size.Width, err)
		}
	}
	for _, path := range []string{"", "tutorial.html", "docs/glossary.html"} {
		if !slices.Contains(sitemap.Addresses, published+path) {
			t.Errorf("the sitemap lacks %q", path)
		}
	}
}

func TestAStillHasAKeyThatNeedsNoScript(t *testing.T) {
	files, err := publishedPages()
	must(t, err)
	lines := bytes.Count(files["examples/judder.html"], []byte(`src="judder-key.svg"`))
	swatches := bytes.Count(files["examples/judder-key.svg"], []byte(`width="64" height="32"`))
	if lines < 2 || swatches != lines {
		t.Errorf("the key has %d lines and %d swatches", lines, swatches)
	}
}

func TestWithoutAnAddressThereIsNoSitemapOrCanonicalLink(t *testing.T) {
	files, err := readingPages(checkout, "")
	must(t, err)
	page := string(files["examples/swept.html"])
	if files["sitemap.xml"] != nil || strings.Contains(page, "canonical") || !strings.Contains(page, `"../examples/swept.png"`) {
		t.Errorf("the sitemap is %q, and a page is:\n%s", files["sitemap.xml"], page)
	}
}

func TestAFigureHasAControlForEachLaneWhereTheyDiffer(t *testing.T) {
	e, _, _ := catalog.Parse("a.loop=fixed&b.loop=fixed&a.rate=20")
	if got := withControls(e, "rate speed").Get("", "controls"); got != "a.rate,b.rate,speed" {
		t.Errorf("got %q", got)
	}
}

func TestMarkdownBecomesAPageOfTheSite(t *testing.T) {
	for source, want := range map[string]string{
		"[a](model.md#loops)":           `<a href="model.html#loops">a</a>`,
		"[a](../web/npm/README.md)":     `<a href="npm.html">a</a>`,
		"[a](https://example.org/b.md)": `<a href="https://example.org/b.md">a</a>`,
		"[`a`](extending/b.go)":         `<p><code>a</code> (docs/extending/b.go in the source)</p>`,
		"`?load=50`":                    `<a href="../index.html?load=50"><code>?load=50</code></a>`,
		"`?nonsense=1`":                 `<p><code>?nonsense=1</code></p>`,
		"`<b>`":                         `<code>&lt;b&gt;</code>`,
		"a|`b`|c\n-|-|-\n1|2|3":         `<td data-label="b">2</td>`,
	} {
		d := parseMarkdown([]byte(source))
		d.relink("docs/links.md")
		if got, err := d.html(); err != nil || !strings.Contains(string(got), want) {
			t.Errorf("%q gave %s, %v", source, got, err)
		}
	}
}

func BenchmarkReadingPages(b *testing.B) {
	for b.Loop() {
		if _, err := readingPages(checkout, ""); err != nil {
			b.Fatal(err)
		}
	}
}
