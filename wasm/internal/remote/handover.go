package remote

import (
	"encoding/json"

	"ticklab/sim/link"
	"ticklab/sim/setting"
	"ticklab/sim/share"
)

// A figure of lanes runs in a small module. If its parent sets something that only the full
// module has, that one takes over in the same frame, much as a sleeping figure wakes.

// Suffices reports whether a module can show an experiment, given the notices of reading it.
type Suffices func(link.Experiment, setting.Notices) bool

func (s *Server) outgrownBy(text []byte) bool {
	var message fields
	if s.Suffices == nil || json.Unmarshal(text, &message) != nil || message["type"] != "set" {
		return false
	}
	e, settings, err := readSettings(s.player.Experiment(), message["settings"])
	if err != nil {
		return false
	}
	query, err := link.ParseQuery(settings)
	return err == nil && !s.Suffices(e.With(query))
}

func (s *Server) handOver(message []byte) {
	query, place, err := s.bookmark()
	if err != nil { // the run starts again
		query = s.player.Experiment().String()
		if rec := s.player.State().Recording; rec != nil {
			query = share.Pack(*rec)
		}
	}
	text, _ := json.Marshal(place) // it holds only numbers and flags
	s.HandOver(s.address(query), text, message)
}

// TakeOver goes a bounded part of the way to a place that was handed over. Call it until it returns true.
func (s *Server) TakeOver(place []byte) bool {
	var given any
	_ = json.Unmarshal(place, &given) // wake refuses what is not a place
	arrived, err := s.wake(given)
	if err != nil {
		s.told = s.status()
	}
	return err != nil || arrived == true
}
