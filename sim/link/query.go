package link

import (
	"fmt"
	"net/url"
	"slices"
	"strings"
)

// MaxQuery is the length of the longest query, in bytes. Many servers stop there.
const MaxQuery = 8 << 10

// ErrTooLong is the one reason for which a link is refused.
var ErrTooLong = fmt.Errorf("the link was refused: its query is longer than %d KB", MaxQuery>>10)

// Pair is one "b.rate=100" of a query. Lane may be [All].
type Pair struct{ Lane, Name, Value string }

// Query is the settings that a link spells out, before any of them is checked.
// [Catalog.Build] makes an experiment of one, and [Experiment.With] changes one by it.
type Query []Pair

// And returns the query with one more setting for all lanes.
func (q Query) And(name, value string) Query { return append(slices.Clip(q), Pair{All, name, value}) }

// In returns the same settings for one lane.
func (q Query) In(lane string) Query {
	q = slices.Clone(q)
	for i := range q {
		q[i].Lane = lane
	}
	return q
}

// String writes the pairs in their order, without a "?". Any code follows, in a fragment.
func (q Query) String() string {
	var parts []string
	var code Query
	for _, p := range q {
		if p.isCode() {
			code = append(code, p)
		} else {
			parts = append(parts, Key(p.Lane, p.Name)+"="+escape(p.Value))
		}
	}
	text := strings.Join(parts, "&")
	if code == nil {
		return text
	}
	return Join(text, codeKey+packCode(code))
}

// escape keeps free text exact. A final "." is encoded because ParseQuery, like a chat
// program, takes it for the end of a sentence; QueryEscape already encodes ")".
func escape(value string) string {
	value = strings.ReplaceAll(url.QueryEscape(value), "%2C", ",")
	if last := len(value) - 1; last >= 0 && (value[last] == '.' || value[last] == ',') {
		return fmt.Sprintf("%s%%%02X", value[:last], value[last])
	}
	return value
}

// ParseQuery splits a whole URL, or just its query, into pairs, with those of any code
// in its fragment. Its errors are [ErrTooLong] and errDamagedCode.
func ParseQuery(link string) (Query, error) {
	text := cutQuery(link)
	if len(text) > MaxQuery {
		return nil, ErrTooLong
	}
	code, err := unpackCode(link)
	return append(splitQuery(text), code...), err
}

func splitQuery(text string) (q Query) {
	for part := range strings.SplitSeq(text, "&") {
		key, value, _ := strings.Cut(part, "=")
		key = strings.ToLower(strings.TrimSpace(unescape(key)))
		if key == "" || isTracker(key) {
			continue
		}
		lane, name := SplitKey(key)
		q = append(q, Pair{lane, name, unescape(value)})
	}
	return q
}

// ampersands are the ways in which HTML may have spelled "&".
var ampersands = strings.NewReplacer("&amp;", "&", "&AMP;", "&", "&#38;", "&", "&#038;", "&", "&#x26;", "&", "&amp%3B", "&")

func plainAmpersands(link string) string {
	return ampersands.Replace(ampersands.Replace(strings.TrimSpace(link)))
}

// cutQuery cuts the query out of a link, undoing what chat programs and HTML do to it.
func cutQuery(link string) string {
	link, _, _ = strings.Cut(plainAmpersands(link), "#")
	before, after, found := strings.Cut(link, "?")
	isPath := !strings.Contains(before, "=") && (found || strings.Contains(before, "/"))
	scheme, _, hasScheme := strings.Cut(before, "://")
	if isPath || hasScheme && !strings.Contains(scheme, "=") {
		link = after
	}
	return strings.TrimRight(link, ".)")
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
