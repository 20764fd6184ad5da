package site

import (
	"fmt"
	"html/template"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	table "github.com/yuin/goldmark/extension/ast"
)

const npmReadme = "web/npm/README.md"

// docPath returns the page that a file of the checkout becomes, if it becomes one.
func docPath(file string) (string, bool) {
	switch {
	case file == "README.md":
		return "docs/index.html", true
	case file == npmReadme:
		return "docs/npm.html", true
	case path.Dir(file) == "docs" && path.Ext(file) == ".md":
		return strings.TrimSuffix(file, ".md") + ".html", true
	}
	return "", false
}

// doc is one page of the manual.
type doc struct {
	Path, Title, Summary string
	Label                string    // in the navigation
	Sections             []pointer // its second-level headings
	HTML                 template.HTML
}

// pointer is a link to a page or a heading.
type pointer struct{ Address, Text string }

// shelf is the docs for one kind of reader.
type shelf struct {
	Title string
	Docs  []*doc
}

// addDocs adds a page for each file of the manual, and their index.
func (f Files) addDocs(s *source, root string, common page) error {
	checkout := os.DirFS(root)
	files, _ := fs.Glob(checkout, "docs/*.md") // the pattern is valid
	var docs []*doc
	for _, file := range append(files, npmReadme) {
		d, err := readDoc(checkout, file)
		if err != nil {
			return err
		}
		docs = append(docs, d)
	}
	readme, err := fs.ReadFile(checkout, "README.md")
	if err != nil {
		return err
	}
	shelves := shelve(docs, parseMarkdown(readme))
	for _, d := range docs {
		p := common
		p.Path, p.Title, p.Description = d.Path, d.Title, d.Summary
		p.Content = map[string]any{"Doc": d, "Shelves": shelves}
		f[p.Path] = s.render(f, "pages/doc.html", p)
	}
	common.Path, common.Title, common.Content = "docs/index.html", "Docs", shelves
	common.Description = "How to learn game loops with ticklab, check your own game with it, and put its figures in your articles."
	f[common.Path] = s.render(f, "pages/docs.html", common)
	return nil
}

func readDoc(checkout fs.FS, file string) (*doc, error) {
	source, err := fs.ReadFile(checkout, file)
	if err != nil {
		return nil, err
	}
	text, d := parseMarkdown(source), &doc{}
	headings, paragraphs := within[*ast.Heading](text.tree), within[*ast.Paragraph](text.tree)
	if len(headings) == 0 || len(paragraphs) == 0 {
		return nil, fmt.Errorf("%s needs a title and a paragraph", file)
	}
	d.Path, _ = docPath(file)
	d.Title, d.Summary = text.words(headings[0]), firstSentence(text.words(paragraphs[0]))
	if file == npmReadme {
		d.Title = "The npm package" // its own title is the package's name
	}
	for _, heading := range headings {
		if id, _ := heading.AttributeString("id"); heading.Level == 2 {
			d.Sections = append(d.Sections, pointer{fmt.Sprintf("#%s", id), text.words(heading)})
		}
	}
	text.relink(file)
	d.HTML, err = text.html()
	return d, err
}

func firstSentence(paragraph string) string {
	sentence, _, _ := strings.Cut(paragraph, ". ")
	return strings.TrimRight(sentence, ".:") + "."
}

// shelve groups and names the docs as the README's table does. Those that it leaves out come last.
func shelve(docs []*doc, readme document) (shelves []shelf) {
	rest := slices.Clone(docs)
	for _, row := range within[*table.TableRow](readme.tree) {
		s := shelf{Title: readme.words(row.FirstChild())}
		for _, anchor := range within[*ast.Link](row) {
			target, _ := docPath(string(anchor.Destination))
			if i := slices.IndexFunc(rest, func(d *doc) bool { return d.Path == target }); i >= 0 {
				rest[i].Label = readme.words(anchor)
				s.Docs, rest = append(s.Docs, rest[i]), slices.Delete(rest, i, i+1)
			}
		}
		shelves = append(shelves, s)
	}
	for _, d := range rest {
		d.Label = d.Title
	}
	return slices.DeleteFunc(append(shelves, shelf{"More", rest}), func(s shelf) bool { return len(s.Docs) == 0 })
}
