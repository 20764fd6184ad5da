package site

import (
	"errors"
	"fmt"
	"html/template"
	"slices"
	"strings"

	"ticklab/sim/example"
	"ticklab/sim/link"
	"ticklab/sim/script"
	quickjs "ticklab/sim/script/native"
	"ticklab/web/internal/symptom"
)

// catalog has the kinds that run JavaScript, which some examples are made of.
var catalog = script.Catalog(quickjs.Engine{})

// examplePage is the content of an example's page.
type examplePage struct {
	Example       example.Example
	Text          symptom.Text
	Cause, Advice template.HTML
	Wrong, Right  symptom.Side
	Names         []symptom.Name // that the two sides do not declare
	Still         exampleStill
	Link, Figure  template.URL // from the page to the playground, and the src of its live figure
	Next          []pointer
}

// section is the pages under one heading of the index.
type section struct {
	symptom.Group
	Pages []*examplePage
}

// addExamples adds a page for each example, and their index. The pages that they point to must be there already.
func (f Files) addExamples(s *source, common page) error {
	var sections []section
	for _, group := range symptom.Groups() {
		sections = append(sections, section{Group: group})
	}
	titles := newTitles(f)
	for _, x := range example.All() {
		content, err := f.prepareExample(x, titles)
		if err != nil {
			return fmt.Errorf("the page of %s: %w", x.Name, err)
		}
		p := common
		p.Path, p.Preview = "examples/"+x.Name+".html", "examples/"+x.Name+".png"
		p.Title, p.Description, p.Content = content.Text.Title, content.Text.Description, content
		f[p.Path] = s.render(f, "pages/example.html", p)
		i := slices.Index(symptom.Groups(), content.Text.Group)
		sections[i].Pages = append(sections[i].Pages, content)
	}
	common.Path, common.Title, common.Content = "examples/index.html", "Game timing bugs, by symptom", sections
	common.Description = "Stutter, wrong speed, missed collisions, lag: find what you see, and get its cause, the lines that cure it and a live figure."
	f[common.Path] = s.render(f, "pages/examples.html", common)
	return nil
}

// prepareExample adds an example's pictures, and returns the content of its page.
func (f Files) prepareExample(x example.Example, titles *titles) (*examplePage, error) {
	text, err := symptom.Of(x.Name)
	if err != nil {
		return nil, err
	}
	e, _, err := catalog.Parse(x.Link)
	if err != nil {
		return nil, err
	}
	p := &examplePage{
		Example: x, Text: text,
		Link: template.URL("../index.html?" + x.Link), Figure: template.URL("?" + withControls(e, x.Tries).String()),
	}
	var errs [4]error
	p.Cause, errs[0] = parseMarkdown([]byte(text.Cause)).html()
	p.Advice, errs[1] = parseMarkdown([]byte(text.Advice)).html()
	p.Wrong, p.Right, errs[2] = text.Pair(e)
	p.Names = symptom.Undeclared(p.Wrong, p.Right)
	p.Still, errs[3] = f.addPictures(x, e)
	for _, next := range text.Next {
		p.Next = append(p.Next, titles.pointTo(next))
	}
	return p, errors.Join(errs[:]...)
}

// withControls gives a figure the settings that its example suggests changing. Where the lanes
// differ in one, each gets a control of its own, since a shared control would not reach them all.
func withControls(e link.Experiment, tries string) link.Experiment {
	var controls []string
	for name := range strings.FieldsSeq(tries) {
		if !slices.ContainsFunc(e.Lanes(), func(lane string) bool { return e.Overrides(lane, name) }) {
			controls = append(controls, name)
			continue
		}
		for _, lane := range e.Lanes() {
			controls = append(controls, lane+"."+name)
		}
	}
	e, _ = e.Set(link.All, link.Controls.Name, strings.Join(controls, ","))
	if e.Scene().Name == link.CodeKind { // its picture is a chart already
		e, _ = e.Set(link.All, link.Show.Name, link.Picture+","+link.Readouts+","+link.Transport)
	}
	return e
}
