package link

import (
	"slices"
	"strings"

	"ticklab/sim/setting"
)

// Key returns a setting's name as a link writes it for a lane, such as "b.rate".
func Key(lane, name string) string {
	if lane == All {
		return name
	}
	return lane + "." + name
}

// SplitKey is the inverse of [Key].
func SplitKey(key string) (lane, name string) {
	if lane, name, ok := strings.Cut(key, "."); ok && slices.Contains(laneNames, lane) {
		return lane, name
	}
	return All, key
}

// knownKeys keeps the entries of a list that name a setting.
func (c Catalog) knownKeys(list string) (kept, problem string) {
	var known, unknown []string
	for key := range strings.SplitSeq(list, ",") {
		lane, name := SplitKey(key)
		if s := c.find(name); s != nil && s != Controls && (lane == All || !s.Shared) {
			known = append(known, key)
		} else if key != "" {
			unknown = append(unknown, key)
		}
	}
	if unknown != nil {
		problem = "there is no control for " + setting.Quote(strings.Join(unknown, ","))
	}
	return strings.Join(known, ","), problem
}
