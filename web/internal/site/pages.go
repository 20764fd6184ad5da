package site

import (
	"encoding/xml"
	"errors"
	"maps"
	"path/filepath"
	"slices"
	"strings"
)

// page is what every page that is for reading gives to its template.
type page struct {
	Path               string // on the site
	Home, Style        string
	Title, Description string
	Preview            string // the path of its picture
	Content            any
}

// Root leads from the page to the top of the site.
func (p page) Root() string { return strings.Repeat("../", strings.Count(p.Path, "/")) }

// articles are the pages with hand-written HTML.
var articles = []string{"tutorial.html", "network.html"}

// readingPages builds the articles, the docs and the examples' pages.
func readingPages(root, home string) (Files, error) {
	f, s := Files{}, &source{dir: filepath.Join(root, "web", "static")}
	base := slices.Concat([]byte(paletteCSS()), s.read("css/base.css", "pages/masthead.css"))
	style := f.add(".css", slices.Concat(base, s.read("tutorial/tutorial.css")))
	for _, path := range articles {
		f[path] = s.render(f, "tutorial/"+path, page{Path: path, Home: home, Style: style})
	}
	common := page{Home: home, Style: f.add(".css", slices.Concat(base, s.read("pages/pages.css"))), Preview: "preview.png"}
	if err := f.addDocs(s, root, common); err != nil {
		return nil, err
	}
	if err := f.addExamples(s, common); err != nil {
		return nil, err
	}
	if home == "" {
		return f, s.err
	}
	return f, errors.Join(s.err, f.addSitemap(home))
}

// addSitemap lists the pages for search engines.
func (f Files) addSitemap(home string) error {
	type entry struct {
		Address string `xml:"loc"`
	}
	sitemap := struct {
		XMLName xml.Name `xml:"http://www.sitemaps.org/schemas/sitemap/0.9 urlset"`
		Entries []entry  `xml:"url"`
	}{Entries: []entry{{home}}}
	for _, path := range slices.Sorted(maps.Keys(f)) {
		if slices.Contains(articles, path) || strings.Contains(path, "/") && strings.HasSuffix(path, ".html") {
			sitemap.Entries = append(sitemap.Entries, entry{home + path})
		}
	}
	content, err := xml.MarshalIndent(sitemap, "", " ")
	f["sitemap.xml"] = slices.Concat([]byte(xml.Header), content, []byte("\n"))
	return err
}
