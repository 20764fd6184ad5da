package remote

import (
	"errors"
	"time"

	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/play"
	"ticklab/sim/share"
)

// A parent frees a figure's memory by asking it to "sleep" and removing its frame. Later it
// opens the address that it was given, and sends "wake" with the place until that is done.

// longestSleeper bounds the address of a sleeping figure, well under what browsers open.
const longestSleeper = 200_000

var errMustStay = errors.New("this figure would lose something if it were opened again")

func (s *Server) sleep() (any, error) {
	e := s.player.Experiment()
	view, _ := e.View()
	// The other views and the editor hold what is not in the link, such as a language or what can be undone.
	holdsMore := view != link.View.Default || e.Shows(link.Editor) || e.Get(link.All, link.Exercise.Name) != ""
	if holdsMore && s.Touched != nil && s.Touched() {
		return nil, errMustStay
	}
	query, place, err := s.bookmark()
	return fields{"address": s.address(query), "place": place}, err
}

// bookmark returns the link of the run, and where in it the player stands.
func (s *Server) bookmark() (query string, place fields, err error) {
	b, rec, ok := s.player.Bookmark()
	if !ok {
		return "", nil, errMustStay
	}
	query = rec.Start.String()
	if rec.Lanes != nil {
		query, ok = share.PackWithin(rec, longestSleeper)
	}
	if !ok {
		return "", nil, errMustStay
	}
	place = fields{"wall": float64(b.At.Wall), "lane": float64(b.At.Lane), "step": float64(b.At.Step), "paused": b.Paused, "live": b.Live}
	return query, place, nil
}

// wake returns whether the figure has arrived. It goes only so far at once, so that a long
// run does not freeze the parent, whose thread the figure may share.
func (s *Server) wake(given any) (any, error) {
	place, _ := given.(fields)
	wall, hasWall := place["wall"].(float64)
	lane, _ := place["lane"].(float64)
	step, _ := place["step"].(float64)
	usable := hasWall && wall >= 0 && wall <= float64(sim.MaxWall) && step >= 0 && step <= 1<<53
	if !usable || lane < 0 || lane >= float64(s.player.Run().Lanes()) {
		return nil, errors.New("the place is not one that sleep gave")
	}
	arrived := s.player.Resume(play.Bookmark{
		At:     sim.Moment{Wall: time.Duration(wall), Lane: int(lane), Step: int64(step)},
		Paused: place["paused"] == true, Live: place["live"] == true,
	})
	if now := s.status(); !now.asking {
		s.told = now // to the parent, nothing has changed
	}
	return arrived, nil
}
