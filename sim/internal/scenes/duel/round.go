package duel

import "time"

const (
	// roundHits wins a round against the other player, which takes about half a minute.
	roundHits = 10
	// roundPause is how long the result stays up. Hits in that time do not count.
	roundPause = 3 * time.Second
)

// round is the reader's contest, as your screen has it. It changes nothing in the game.
type round struct {
	hitsBefore [2]int64
	score      [2]int64
	wonAt      time.Duration // 0 while it is being played
}

// follow brings the round up to date with the hits of the whole match.
func (r *round) follow(hits [2]int64, playing bool, now time.Duration) {
	switch {
	case !playing, r.wonAt > 0 && now-r.wonAt > roundPause:
		*r = round{hitsBefore: hits}
	case r.wonAt == 0:
		for who := range hits {
			r.score[who] = max(hits[who]-r.hitsBefore[who], 0) // a rollback can take a hit back
			if r.score[who] >= roundHits {
				r.wonAt = now
			}
		}
	}
}

func (r *round) wonBy(who int) bool { return r.score[who] >= roundHits }
