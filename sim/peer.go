package sim

import "ticklab/sim/scene"

// pairPeers picks the lane that each is compared with, as [scene.Parting] describes.
func (r *Run) pairPeers() {
	for i, l := range r.lanes {
		l.partner = i
		best := 0
		for j, other := range r.lanes {
			rank := 1
			if r.current.Loop(other.name).Name == r.current.Loop(l.name).Name {
				rank = 2
				if j < i {
					rank = 3 + j
				}
			}
			if j != i && rank > best {
				l.partner, best = j, rank
			}
		}
	}
}

func (r *Run) parting(l *lane) scene.Parting {
	if l.peer == nil || l.partner == l.index {
		return scene.Parting{}
	}
	other := r.lanes[l.partner]
	letter := other.name[0] - 'a'
	at, parted := l.peer.PartedFrom(other.scene)
	return scene.Parting{From: "ABCD"[letter : letter+1], Parted: parted, At: at}
}
