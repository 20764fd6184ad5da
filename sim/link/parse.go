package link

import (
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"ticklab/sim/setting"
)

// MaxQuery is the length of the longest query, in bytes. Many servers stop there.
const MaxQuery = 8 << 10

// maxNotices keeps a link full of rubbish from filling the page.
const maxNotices = 12

// home is what the page shows when its address has no settings.
const home = "clock=real&b.draw=interpolate"

// ErrTooLong is the one reason for which a link is refused.
var ErrTooLong = fmt.Errorf("the link was refused: its query is longer than %d KB", MaxQuery>>10)

// Parse reads a whole URL, or just its query.
//
// A value that is out of range or makes no sense falls back to the nearest limit
// or the default, with a notice that names the setting; the rest of the link still
// applies. The experiment is usable even with an error: it is then the default.
func Parse(link string) (e Experiment, notices []string, err error) {
	pairs, err := split(link)
	e, notices = withLanes(pairs).apply(pairs)
	return e, notices, err
}

// ParseAddress is [Parse] for the address of the page. With no settings in it, the
// page opens on the real clock.
func ParseAddress(address string) (e Experiment, notices []string, err error) {
	pairs, err := split(address)
	if !slices.ContainsFunc(pairs, func(p pair) bool { return p.name == "v" || find(table, p.name) != nil }) {
		start, _ := split(home)
		pairs = append(start, pairs...)
	}
	e, notices = withLanes(pairs).apply(pairs)
	return e, notices, err
}

type pair struct{ lane, name, value string }

// ampersands are the ways in which HTML may have spelled "&".
var ampersands = strings.NewReplacer("&amp;", "&", "&AMP;", "&", "&#38;", "&", "&#038;", "&", "&#x26;", "&", "&amp%3B", "&")

// query cuts the query out of a link, undoing what chat programs and HTML do to it.
func query(link string) string {
	link = ampersands.Replace(ampersands.Replace(strings.TrimSpace(link)))
	link, _, _ = strings.Cut(link, "#")
	before, after, found := strings.Cut(link, "?")
	isAddress := !strings.Contains(before, "=") && (found || strings.Contains(before, "/"))
	if scheme, _, ok := strings.Cut(before, "://"); isAddress || ok && !strings.Contains(scheme, "=") {
		link = after
	}
	return strings.TrimRight(link, ".)")
}

func split(link string) ([]pair, error) {
	q := query(link)
	if len(q) > MaxQuery {
		return nil, ErrTooLong
	}
	var pairs []pair
	for part := range strings.SplitSeq(q, "&") {
		key, value, _ := strings.Cut(part, "=")
		key = strings.ToLower(strings.TrimSpace(unescape(key)))
		if key == "" || isTracker(key) {
			continue
		}
		lane, name := SplitKey(key)
		pairs = append(pairs, pair{lane, name, unescape(value)})
	}
	return pairs, nil
}

// unescape leaves text with a broken escape as it is, for the notice to show.
func unescape(text string) string {
	if plain, err := url.QueryUnescape(text); err == nil {
		return plain
	}
	return text
}

// isTracker recognises what sites add to the links that pass through them.
func isTracker(key string) bool {
	return strings.HasPrefix(key, "utm_") ||
		slices.Contains([]string{"fbclid", "gclid", "msclkid", "igshid", "mc_cid", "mc_eid", "ref"}, key)
}

// Apply returns the experiment with the settings of a query laid over it. They are
// read as [Parse] reads them, but the lanes stay the ones that it has.
func (e Experiment) Apply(query string) (changed Experiment, notices []string, err error) {
	pairs, err := split(query)
	changed, notices = e.clone().apply(pairs)
	return changed, notices, err
}

func (e Experiment) apply(pairs []pair) (Experiment, []string) {
	// A lane's value is read against what it would inherit, and a default may
	// depend on the scene and the loop. Otherwise the last mention wins.
	slices.SortStableFunc(pairs, func(a, b pair) int { return a.rank() - b.rank() })
	var notices []string
	for _, p := range pairs {
		var notice string
		if p.lane == All && p.name == "v" {
			notice = checkVersion(p.value)
		} else {
			notice = e.set(p.lane, p.name, p.value)
		}
		if notice != "" && !slices.Contains(notices, notice) {
			notices = append(notices, notice)
		}
	}
	if v := e.given[All]; v.Float(Until) > 0 && v.Float(Until) <= v.Float(At) {
		notices = append(notices, "until: it is not later than at, so it was ignored")
	}
	if more := len(notices) - maxNotices; more > 1 {
		notices = append(notices[:maxNotices], fmt.Sprintf("%d more parts of the link could not be used as given", more))
	}
	return e, notices
}

func (p pair) rank() int {
	rank := 0
	if p.name != "v" && p.name != Scene.Name && p.name != Loop.Name {
		rank = 2
	}
	if p.lane != All {
		rank++
	}
	return rank
}

// withLanes returns an experiment that has the lanes which the link calls for.
func withLanes(pairs []pair) Experiment {
	if !slices.ContainsFunc(pairs, func(p pair) bool { return p.name == Loop.Name }) {
		return Default()
	}
	e := Experiment{given: map[string]setting.Values{All: {}}}
	for _, p := range pairs {
		if p.lane != All {
			e.given[p.lane] = setting.Values{Loop.Name: Loop.Default}
		}
	}
	if len(e.Lanes()) == 0 {
		return e.AddLane()
	}
	return e
}

func checkVersion(raw string) (notice string) {
	switch v, err := strconv.ParseFloat(strings.TrimSpace(raw), 64); {
	case err == nil && v == Version:
		return ""
	case err == nil && v > Version:
		return fmt.Sprintf("v: this link was made by a newer ticklab (link format %s; this one reads %d), so it may not show what its author saw",
			setting.Quote(raw), Version)
	default:
		return fmt.Sprintf("v: %s is not a link format; reading the link as format %d", setting.Quote(raw), Version)
	}
}
