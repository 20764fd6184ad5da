package page

import (
	"strings"
	"time"
	"unicode"

	"ticklab/app/internal/sentence"
	"ticklab/sim/play"
)

const (
	// steadyTime is how long a story must hold before a screen reader hears it.
	steadyTime = 700 * time.Millisecond
	// repeatTime is the least time before the same story is told again, with other figures.
	repeatTime = 10 * time.Second
)

// voice picks the sentence for a screen reader. Each new one interrupts its user, so a story is
// told when it has settled. A sentence that the lanes no longer bear out is taken away,
// which makes no sound.
type voice struct {
	spoken string
	told   string          // the last story that was spoken; empty once the settings have changed
	quoted sentence.Claims // of the spoken sentence

	story string // what the lanes say now

	spokenAt, storyAt, changedAt time.Duration // wall times
}

// storyOf is the gist of a sentence and the words of each verdict, without their figures.
func storyOf(s play.State, now sentence.Sentence) string {
	story := now.Gist
	for _, r := range s.Readouts {
		story += " " + strings.Join(strings.FieldsFunc(r.Verdict(), func(c rune) bool { return !unicode.IsLetter(c) }), " ")
	}
	return story
}

func (v *voice) speak(s play.State, now sentence.Sentence, changed bool) {
	if story := storyOf(s, now); story != v.story || s.Wall < v.storyAt {
		v.story, v.storyAt = story, s.Wall
	}
	if changed {
		v.spoken, v.told, v.changedAt = "", "", s.Wall
	}
	v.changedAt, v.spokenAt = min(v.changedAt, s.Wall), min(v.spokenAt, s.Wall) // after a rewind
	// The reader's own time, which is longer than the run's in slow motion.
	since := func(at time.Duration) time.Duration { return time.Duration(float64(s.Wall-at) / s.Speed) }
	news, outdated := v.story != v.told, v.spoken == "" || !v.quoted.Hold(now, s)
	steady := since(v.storyAt) >= steadyTime && since(v.changedAt) >= settleTime
	switch {
	case now.Passing && !s.Paused:
		// A figure that repeats begins like this each time.
	case s.Paused && (news || outdated), steady && news, steady && outdated && since(v.spokenAt) >= repeatTime:
		v.spoken, v.spokenAt, v.told, v.quoted = now.Text, s.Wall, v.story, now.Claims(s)
	case news && since(v.storyAt) >= doubtTime:
		v.spoken = ""
	}
}
