package page

import (
	"time"

	"ticklab/app/internal/sentence"
	"ticklab/sim/play"
)

// settleTime is how long a story must hold before a screen reader hears it.
const settleTime = 2 * time.Second

// announcer picks what to say aloud. The visible sentence changes several times
// a second; this repeats it only when its gist has changed and then held.
type announcer struct {
	heard      string // the newest sentence
	text, said string
	gist       string
	since      time.Duration
}

func (a *announcer) hear(s play.State) {
	now := sentence.Explain(s)
	a.heard = now.Text
	if now.Gist != a.gist || s.Wall < a.since {
		a.gist, a.since = now.Gist, s.Wall
	}
	if a.gist != a.said && s.Wall-a.since >= settleTime {
		a.text, a.said = now.Text, a.gist
	}
}
