package sim

import (
	"ticklab/sim/link"
	"ticklab/sim/scene"
)

// partnerOf returns the index of the lane that one is compared with, as
// [scene.Parting] describes. A lane that is alone gets its own.
func partnerOf(e link.Experiment, index int) int {
	lanes := e.Lanes()
	sameLoop := func(other int) bool { return e.Loop(lanes[other]).Name == e.Loop(lanes[index]).Name }
	for other := index - 1; other >= 0; other-- {
		if sameLoop(other) {
			return other
		}
	}
	for other := index + 1; other < len(lanes); other++ {
		if sameLoop(other) {
			return other
		}
	}
	if index == 0 && len(lanes) > 1 {
		return 1
	}
	return 0
}

func (r *Run) parting(index int) scene.Parting {
	peer := r.tracks[index].Peer()
	if peer == nil || r.partners[index] == index {
		return scene.Parting{}
	}
	other := r.tracks[r.partners[index]]
	letter := other.Name[0] - 'a' // slicing a constant does not allocate, as ToUpper would
	at, parted := peer.PartedFrom(other.Scene)
	return scene.Parting{From: "ABCD"[letter : letter+1], Other: other.Scene, Parted: parted, At: at}
}
