package sim

import "ticklab/sim/scene"

// Network returns the scene of the lane at an index, if it has machines that send packets.
// It is valid until the run next moves.
func (r *Run) Network(index int) (n scene.Networked, ok bool) {
	n, ok = r.tracks[index].Scene.(scene.Networked)
	return n, ok && len(n.Machines()) > 0
}
