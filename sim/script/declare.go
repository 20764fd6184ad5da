package script

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"ticklab/sim/link"
	"ticklab/sim/number"
	"ticklab/sim/scene"
	"ticklab/sim/setting"
)

// maxParams is the guest's limit.
const maxParams = 12

// usualCanvas is that of a scene which does not call size.
var usualCanvas = scene.Canvas{Width: 600, Height: 120}

// declared is one line that guest/declare.js writes, about a call on a line of the code.
type declared struct {
	line int
	text string
}

// declaration is what a scene's code declares as it loads. It never changes once it is made.
type declaration struct {
	lines  []declared
	params []*setting.Setting
	canvas scene.Canvas // zero unless it calls size
}

// param is a control that is being read from the guest's lines.
type param struct {
	setting.Setting
	line  int
	value float64 // its default: the number, or the index of the option
}

// readDeclaration turns the guest's lines into settings.
func readDeclaration(lines []declared) (declaration, *Fault) {
	d := declaration{lines: lines}
	var params []*param
	p := &param{}
	for _, line := range lines {
		in := words(line.text)
		switch in.next() {
		case "size":
			d.canvas = scene.Canvas{Width: in.float(), Height: in.float()}
		case "param":
			p = &param{line: line.line, value: in.float()}
			p.Name, p.Label, p.Live = link.ParamPrefix+strings.ToLower(string(in)), plain(string(in)), true
			params = append(params, p)
		case "range":
			p.Min, p.Max = in.float(), in.float()
			p.Slider = setting.Slider{Min: p.Min, Max: p.Max, Step: in.float()}
		case "option":
			p.Kind, p.ByLabel = setting.Choice, true
			p.Options = append(p.Options, setting.Option{Name: optionName(string(in)), Label: plain(string(in))})
		case "unit":
			p.Unit = strings.TrimSpace(plain(string(in)))
		case "label":
			p.Label = cmp.Or(strings.TrimSpace(plain(string(in))), p.Label)
		}
	}
	for _, p := range params {
		if problem := p.finish(); problem != "" {
			return declaration{}, &Fault{Line: p.line, Message: "param " + setting.Quote(p.Name[len(link.ParamPrefix):]) + ": " + problem}
		}
		d.params = append(d.params, &p.Setting)
	}
	sized := d.canvas.Width >= 1 && d.canvas.Height >= 1 && finite(d.canvas.Width+d.canvas.Height)
	if len(params) > maxParams || !sized && d.canvas != (scene.Canvas{}) {
		return declaration{}, &Fault{Message: tampered}
	}
	return d, nil
}

// tampered is for what the guest refuses, unless the code has replaced what the guest is built on.
const tampered = "its declaration cannot be read"

// finish fills in the rest of the setting, or says what is wrong with it.
func (p *param) finish() (problem string) {
	switch {
	case !link.IsParam(p.Name):
		return tampered
	case p.Kind == setting.Choice:
		return p.finishChoice()
	case !finite(p.Max-p.Min) || !(p.Min < p.Max && p.Min <= p.value && p.value <= p.Max && p.Slider.Step >= 0):
		return tampered
	}
	p.Default = setting.Format(p.value)
	if p.Slider.Step == 0 {
		p.Slider.Step = usualStep(p.Max - p.Min)
	} else if !slices.ContainsFunc([]float64{p.Min, p.Max, p.value, p.Slider.Step}, func(x float64) bool { return x != math.Round(x) }) {
		p.Kind = setting.Whole
	}
	return ""
}

func (p *param) finishChoice() (problem string) {
	for i, o := range p.Options {
		if o.Name == "" {
			return "its option " + setting.Quote(o.Label) + " needs a letter or a digit, for a link to name it by"
		}
		if slices.ContainsFunc(p.Options[:i], func(other setting.Option) bool { return other.Name == o.Name }) {
			return "two of its options would both be " + setting.Quote(o.Name) + " in a link"
		}
		if float64(i) == p.value {
			p.Default = o.Name
		}
	}
	if p.Default == "" {
		return tampered
	}
	return ""
}

// usualStep returns the power of ten that gives a range from 50 to 500 notches.
func usualStep(span float64) float64 {
	millionths := 1.0
	for span*1e6 > 500*millionths {
		millionths *= 10
	}
	return millionths / 1e6
}

// optionName is how a link writes an option: "Semi-implicit Euler" is semi-implicit-euler. A
// number stays as it is.
func optionName(label string) string {
	if x, unit, ok := number.Parse(label, number.Plain); ok && unit == "" && setting.Format(x) == label {
		return label
	}
	parts := strings.FieldsFunc(strings.ToLower(label), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return strings.Join(parts, "-")
}

// spell writes a lane's values for the guest, each after a space.
func (d declaration) spell(v setting.Values) string {
	var text strings.Builder
	for _, s := range d.params {
		value := v.Text(s)
		if s.Kind == setting.Choice {
			value = strconv.Itoa(slices.IndexFunc(s.Options, func(o setting.Option) bool { return o.Name == value }))
		}
		text.WriteString(" " + value)
	}
	return text.String()
}

// differsFrom returns a fault if the code, as it loaded in a lane, declared something else.
func (d declaration) differsFrom(lines []declared) *Fault {
	if slices.Equal(d.lines, lines) {
		return nil
	}
	longer, same := d.lines, 0
	if len(lines) > len(longer) {
		longer = lines
	}
	for same < min(len(lines), len(d.lines)) && lines[same] == d.lines[same] {
		same++
	}
	return &Fault{Line: longer[same].line, Message: "param and size must declare the same in every run, whatever the controls or the seed"}
}
