package link

import (
	"slices"
	"strings"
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
