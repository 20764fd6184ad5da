package link

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"ticklab/sim/number"
	"ticklab/sim/setting"
)

// maxNotices keeps a link full of rubbish from filling the page.
const maxNotices = 12

// home is what the page shows when its address has no settings.
var home = Query{{All, "clock", "real"}, {"b", "draw", "interpolate"}}

// Parse reads a whole URL, or just its query.
//
// A value that is out of range or makes no sense falls back to the nearest limit
// or the default, with a notice that names the setting; the rest of the link still
// applies. The experiment is usable even with an error: it is then the default.
func (c Catalog) Parse(link string) (Experiment, setting.Notices, error) {
	q, err := ParseQuery(link)
	return c.buildParsed(q, err)
}

// ParseAddress is [Catalog.Parse] for the address of the page. With no settings in
// it, the page opens on the real clock.
func (c Catalog) ParseAddress(address string) (Experiment, setting.Notices, error) {
	q, err := ParseQuery(address)
	if !slices.ContainsFunc(q, func(p Pair) bool { return p.Name == versionKey || c.find(p.Name) != nil }) {
		q = slices.Concat(home, q)
	}
	return c.buildParsed(q, err)
}

// buildParsed builds what [ParseQuery] gave. Damaged code is only worth a notice.
func (c Catalog) buildParsed(q Query, err error) (Experiment, setting.Notices, error) {
	e, notices := c.Build(q)
	if errors.Is(err, errDamagedCode) {
		return e, slices.Insert(notices, 0, setting.Notice{Problem: err.Error()}), nil
	}
	return e, notices, err
}

// Build returns the experiment that a query describes. It is as forgiving as [Catalog.Parse].
func (c Catalog) Build(q Query) (Experiment, setting.Notices) { return c.lanesOf(q).With(q) }

// With returns the experiment with the settings of a query laid over it. They are
// read as [Catalog.Parse] reads them, but the lanes stay the ones that it has.
func (e Experiment) With(q Query) (Experiment, setting.Notices) {
	e = e.clone()
	// A lane's value is read against what it would inherit, and a default may
	// depend on the scene and the loop. Otherwise the last mention wins.
	q = slices.Clone(q)
	slices.SortStableFunc(q, func(a, b Pair) int { return a.rank() - b.rank() })
	var notices setting.Notices
	for _, p := range q {
		var notice setting.Notice
		if p.Lane == All && p.Name == versionKey {
			notice = checkVersion(p.Value)
		} else {
			notice = e.set(p)
		}
		if notice.Problem != "" && !slices.Contains(notices, notice) {
			notices = append(notices, notice)
		}
	}
	if v := e.given[All]; v.Float(Until) > 0 && v.Float(Until) <= v.Float(At) {
		notices = append(notices, setting.Notice{Key: Until.Name, Problem: "it is not later than at, so it was ignored"})
	}
	if more := len(notices) - maxNotices; more > 1 {
		notices = append(notices[:maxNotices], setting.Notice{Problem: fmt.Sprintf("%d more parts of the link could not be used as given", more)})
	}
	return e, notices
}

// rank orders the pairs that choose a scene, its code or a loop before the rest, and within
// each, the shared values before a lane's own.
func (p Pair) rank() int {
	rank := 0
	if p.Name != versionKey && p.Name != Scene.Name && p.Name != SceneCode.Name && p.Name != Loop.Name {
		rank = 2
	}
	if p.Lane != All {
		rank++
	}
	return rank
}

// lanesOf returns an experiment that has the lanes which a query calls for.
func (c Catalog) lanesOf(q Query) Experiment {
	if !slices.ContainsFunc(q, func(p Pair) bool { return p.Name == Loop.Name }) {
		return c.Default()
	}
	e := Experiment{catalog: c, given: map[string]setting.Values{All: {}}}
	for _, p := range q {
		if slices.Contains(laneNames, p.Lane) {
			e.given[p.Lane] = setting.Values{Loop.Name: Loop.Default}
		}
	}
	if len(e.Lanes()) == 0 {
		return e.AddLane()
	}
	return e
}

func checkVersion(raw string) setting.Notice {
	v, unit, ok := number.Parse(strings.TrimSpace(raw), number.Plain)
	notice := setting.Notice{Key: versionKey}
	switch {
	case !ok || unit != "" || v < Version:
		notice.Problem = fmt.Sprintf("%s is not a link format; reading the link as format %d", setting.Quote(raw), Version)
	case v > Version:
		notice.Problem = fmt.Sprintf("this link was made by a newer ticklab (link format %s; this one reads %d), so it may not show what its author saw",
			setting.Quote(raw), Version)
	}
	return notice
}

// Parse is [Catalog.Parse] for ticklab's own catalog, with the notices as text.
func Parse(link string) (e Experiment, notices []string, err error) {
	e, all, err := Catalog{}.Parse(link)
	return e, all.Strings(), err
}

// Apply is [Experiment.With] for a query and notices as text.
func (e Experiment) Apply(query string) (changed Experiment, notices []string, err error) {
	q, err := ParseQuery(query)
	changed, all := e.With(q)
	return changed, all.Strings(), err
}
