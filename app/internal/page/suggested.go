package page

import (
	"slices"
	"strings"

	"ticklab/app/internal/html"
	"ticklab/sim/clock"
	"ticklab/sim/link"
	"ticklab/sim/setting"
)

// suggestion is a control that the reader has been invited to change.
type suggestion struct {
	lane    string // or [link.All]
	setting *setting.Setting
}

// suggestions lists the controls of the keys that [Page.Suggest] gave. A name stands for the
// shared control, and for that of each lane which has a value of its own.
func (p *Page) suggestions() (found []suggestion) {
	e := p.Experiment()
	for _, key := range p.suggested {
		named, name := link.SplitKey(key)
		for _, lane := range append([]string{link.All}, e.Lanes()...) {
			wanted := lane == named
			switch {
			case named != link.All:
			case lane == link.All:
				wanted = !e.Overridden(name) && name != clock.FrameLoad.Name // which is above the lanes
			default:
				wanted = e.Owns(lane, name)
			}
			// The loop's menu is in a lane's head, and code's own controls are under the lanes.
			if !wanted || strings.HasPrefix(name, "param.") {
				continue
			}
			if s := setting.Find(slices.Concat(p.machineSettings(lane), e.LoopSettings(lane), e.SceneSettings(lane)), name); s != nil {
				found = append(found, suggestion{lane, s})
			}
		}
	}
	return found
}

// unsuggested returns those of a lane's settings that [Page.suggestedControls] does not show.
func (p *Page) unsuggested(lane string, settings []*setting.Setting) []*setting.Setting {
	shown := p.suggestions()
	return slices.DeleteFunc(settings, func(s *setting.Setting) bool {
		return slices.ContainsFunc(shown, func(each suggestion) bool { return each.lane == lane && each.setting.Name == s.Name })
	})
}

// suggestedControls comes first in the settings or, while those are closed, lies under the lanes.
func (p *Page) suggestedControls() html.Node {
	form := p.Form()
	form.ID, form.Set = "try", p.SetOwn
	var controls []html.Node
	for _, each := range p.suggestions() {
		if each.lane == link.All {
			controls = append(controls, form.Control(link.All, each.setting, each.setting.Label))
		} else {
			controls = append(controls, form.ownControl(each.lane, each.setting))
		}
	}
	return html.When(controls != nil, func() html.Node {
		return html.El("fieldset.group.suggested", html.Text("legend", "To try"), html.El(".controls", controls...))
	})
}

// ownControl is the control of a lane's own value, for a place that is not that lane's.
func (f Form) ownControl(lane string, s *setting.Setting) html.Element {
	return f.Control(lane, s, strings.ToUpper(lane)+": "+s.Label).Class("own", "lane-"+lane)
}
