package site

import (
	"bytes"
	"html/template"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	table "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"ticklab/sim/link"
)

var markdown = goldmark.New(goldmark.WithExtensions(extension.Table), goldmark.WithParserOptions(parser.WithAutoHeadingID()))

// document is parsed Markdown.
type document struct {
	source []byte
	tree   ast.Node
}

func parseMarkdown(source []byte) document {
	return document{source, markdown.Parser().Parse(text.NewReader(source))}
}

// within returns the nodes of one type under a node, in order.
func within[T ast.Node](top ast.Node) (found []T) {
	for child := top.FirstChild(); child != nil; child = child.NextSibling() {
		if node, ok := child.(T); ok {
			found = append(found, node)
		}
		found = append(found, within[T](child)...)
	}
	return found
}

// words returns a node's text without its markup.
func (d document) words(node ast.Node) string {
	var all strings.Builder
	for _, piece := range within[*ast.Text](node) {
		all.Write(piece.Value(d.source))
		if piece.SoftLineBreak() {
			all.WriteByte(' ')
		}
	}
	return all.String()
}

// html renders the document for a page that is one folder down the site.
func (d document) html() (template.HTML, error) {
	d.labelCells()
	d.linkCode()
	var out bytes.Buffer
	err := markdown.Renderer().Render(&out, d.source, d.tree)
	// A block of code may scroll sideways, so the keyboard must be able to reach it.
	return template.HTML(strings.ReplaceAll(out.String(), "<pre>", `<pre tabindex="0">`)), err
}

// labelCells gives each cell its column's heading, which a phone shows when it stacks a row.
func (d document) labelCells() {
	for _, t := range within[*table.Table](d.tree) {
		headings := within[*table.TableCell](t.FirstChild())
		for _, row := range within[*table.TableRow](t) {
			for i, cell := range within[*table.TableCell](row) {
				if i > 0 && len(headings) > 2 {
					cell.SetAttributeString("data-label", []byte(d.words(headings[i])))
				}
			}
		}
	}
}

// linkCode makes a link of code such as `?load=50` or `tutorial.html`. In the checkout it has no site to lead to.
func (d document) linkCode() {
	for _, span := range within[*ast.CodeSpan](d.tree) {
		target, parent := d.words(span), span.Parent()
		if isExperiment(target) {
			target = "index.html" + target
		} else if !slices.Contains(articles, target) {
			continue
		}
		if parent.Kind() != ast.KindLink {
			anchor := ast.NewLink()
			anchor.Destination = []byte("../" + target)
			parent.ReplaceChild(parent, span, anchor)
			anchor.AppendChild(anchor, span)
		}
	}
}

func isExperiment(code string) bool {
	if !strings.HasPrefix(code, "?") || !strings.Contains(code, "=") {
		return false
	}
	_, notices, err := link.Parse(code)
	return err == nil && len(notices) == 0
}

// relink points the links of a file in the checkout at the site's pages. A link to a file that the
// site lacks becomes text that says where the file is.
func (d document) relink(file string) {
	for _, anchor := range within[*ast.Link](d.tree) {
		address, err := url.Parse(string(anchor.Destination))
		if err != nil || address.IsAbs() || address.Path == "" {
			continue
		}
		target := path.Join(path.Dir(file), address.Path)
		if page, ok := docPath(target); ok {
			address.Path = path.Base(page)
			anchor.Destination = []byte(address.String())
			continue
		}
		parent := anchor.Parent()
		for anchor.HasChildren() {
			parent.InsertBefore(parent, anchor, anchor.FirstChild())
		}
		parent.ReplaceChild(parent, anchor, ast.NewString([]byte(" ("+target+" in the source)")))
	}
}
