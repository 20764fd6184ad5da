package link

import (
	"slices"
	"strings"

	"ticklab/sim/number"
	"ticklab/sim/setting"
)

// Control is one entry of [Controls]: a setting that a figure's reader may change. A
// link writes it as "b.rate", or with the author's own range as "hz:10..60".
type Control struct {
	Lane, Name string
	From, To   float64 // both 0 if it has the usual range
}

// Ranged reports whether the control has a range of its own.
func (c Control) Ranged() bool { return c.From < c.To }

// String writes the control as a link does.
func (c Control) String() string {
	if !c.Ranged() {
		return Key(c.Lane, c.Name)
	}
	return Key(c.Lane, c.Name) + ":" + setting.Format(c.From) + ".." + setting.Format(c.To)
}

// Narrow returns a setting with the control's range.
func (c Control) Narrow(s *setting.Setting) *setting.Setting {
	if !c.Ranged() {
		return s
	}
	const fewestNotches = 10
	step := s.Slider.Step
	if step == 0 {
		step = 1
	}
	for s.Kind != setting.Whole && (c.To-c.From)/step <= fewestNotches && step > 1e-5 {
		step /= 10
	}
	narrow := *s
	narrow.Min, narrow.Max = c.From, c.To
	narrow.Slider = setting.Slider{Min: c.From, Max: c.To, Step: number.Value(setting.Format(step))}
	return &narrow
}

// Controls returns the controls that the link's author chose.
func (e Experiment) Controls() (controls []Control) {
	for text := range strings.FieldsFuncSeq(e.Get(All, Controls.Name), isComma) {
		// It was checked when it was set, but the scene's code may since have lost a param.
		if control, _ := e.readControl(text); control.Name != "" {
			controls = append(controls, control)
		}
	}
	return controls
}

// WithControls returns the experiment with other controls.
func (e Experiment) WithControls(controls []Control) Experiment {
	if len(controls) == 0 {
		return e.Unset(All, Controls.Name)
	}
	e, _ = e.Set(All, Controls.Name, joinControls(controls))
	return e
}

func isComma(r rune) bool { return r == ',' }

func joinControls(controls []Control) string {
	texts := make([]string, len(controls))
	for i, c := range controls {
		texts[i] = c.String()
	}
	return strings.Join(texts, ",")
}

// checkControls returns a list in canonical form, without the entries that name no setting.
func (e Experiment) checkControls(list string) (kept, problem string) {
	var controls []Control
	var unknown, problems []string
	for text := range strings.FieldsFuncSeq(list, isComma) {
		control, problem := e.readControl(text)
		if control.Name == "" {
			unknown = append(unknown, text)
			continue
		}
		if problem != "" {
			problems = append(problems, problem)
		}
		if !slices.ContainsFunc(controls, func(c Control) bool { return c.Lane == control.Lane && c.Name == control.Name }) {
			controls = append(controls, control)
		}
	}
	if unknown != nil {
		problems = append(problems, "there is no control for "+setting.Quote(strings.Join(unknown, ",")))
	}
	return joinControls(controls), strings.Join(problems, "; ")
}

// readControl returns the zero Control if there is no such setting. A range that makes
// no sense is left out, and is the problem.
func (e Experiment) readControl(text string) (control Control, problem string) {
	key, ends, ranged := strings.Cut(text, ":")
	control.Lane, control.Name = SplitKey(key)
	first, last, _ := strings.Cut(ends, "..")
	s := e.catalog.find(control.Name)
	if IsParam(control.Name) {
		s = e.Setting(All, control.Name)
	}
	switch {
	case s == nil || s == Controls || s.Kind == setting.Code || control.Lane != All && s.Shared:
		return Control{}, ""
	case !ranged:
		return control, ""
	case IsParam(s.Name) && s.Kind == setting.Text: // its code has not run, so any range may do
		control.From, control.To = number.Value(first), number.Value(last)
		return control, ""
	case s.Kind != setting.Number && s.Kind != setting.Whole:
		return control, key + " is not a number, so it can have no range"
	}
	from, fromChanged, fromErr := s.Read(first)
	to, toChanged, toErr := s.Read(last)
	usable := fromErr == nil && toErr == nil && fromChanged.Problem == "" && toChanged.Problem == ""
	if !usable || number.Value(from) >= number.Value(to) {
		return control, setting.Quote(text) + " needs a rising range within " + s.Range() + ", written as FROM..TO"
	}
	control.From, control.To = number.Value(from), number.Value(to)
	return control, ""
}
