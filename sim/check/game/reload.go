package game

// Reload says that the game has asked to load its page again, part of the way through an order.
// A frame of the page has done so by itself. Another owner loads Address, with Resume in the lane's [Setup].
type Reload struct {
	Address string `json:"address"`
	Resume  string `json:"resume"`
	Played  int    `json:"played"` // of the order's frames
}

// reloaded keeps the frames that the old page did not play, for the next order.
func (l *Lane) reloaded(r Reload) {
	l.unplayed = l.ordered
	l.unplayed.Frames = l.ordered.Frames[min(max(r.Played, 0), len(l.ordered.Frames)):]
	l.unplayed.Inputs = nil // Resume holds those that are still to come
	l.film.kinds = nil      // the new page numbers them afresh
}
