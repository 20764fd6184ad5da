package game

import (
	"slices"
	"time"
)

// Lane is one running copy of the game, on one machine.
type Lane struct {
	Name   string
	Setup  Setup
	Length time.Duration // the wall time to play, in a check
	// Usual, if it is not nil, is like the Setup of most later lanes. A browser may load the game for them early.
	Usual *Setup
	// Start is for the lane's first [Order]. It and News and Box are then as in the latest [Report].
	Start string
	News  News
	Box   []float64

	machine *machine
	rate    float64
	watches []string
	inputs  []Input
	sent    int // inputs

	// What else a check may ask of it.
	films        bool // it takes pictures
	findsGlobals bool
	studies      bool             // it asks for the game's controls as it ends
	lastFrame    int              // if not 0, it stops after this frame
	enough       func(*Lane) bool // if this says so, it stops early
	played       func(frames int) // is told of each report
	mayFail      bool             // if the browser cannot play it, the check goes on
	failure      error            // why it could not

	frames      int
	at          time.Duration
	nextSearch  time.Duration // of the globals
	lastPicture time.Duration
	ordered     Order // the last
	unplayed    Order // what a reload has left of that
	record
}

// At returns the wall time of the last frame that has been ordered.
func (l *Lane) At() time.Duration { return l.at }

// Next returns the wall time of the next frame.
func (l *Lane) Next() time.Duration { return l.machine.peek() }

// Rate returns the number of frames a second that its machine gives.
func (l *Lane) Rate() float64 { return l.rate }

// Reached reports whether the lane has no more to play up to a wall time.
func (l *Lane) Reached(until time.Duration) bool {
	switch {
	case l.News.Left != "", l.enough != nil && l.enough(l):
		return true
	case len(l.unplayed.Frames) > 0:
		return false
	case l.lastFrame > 0:
		return l.frames >= l.lastFrame
	}
	return l.Next() > until
}

// Order returns the lane's next frames up to a wall time, but no more than so many.
func (l *Lane) Order(until time.Duration, most int) Order {
	if len(l.unplayed.Frames) > 0 {
		l.ordered, l.unplayed = l.unplayed, Order{}
		return l.ordered
	}
	order := Order{Grain: ms(l.machine.grain), Watches: l.watches}
	if l.frames == 0 {
		order.Start = l.Start
	}
	for len(order.Frames) < most && !l.Reached(until) && !order.FindGlobals {
		l.at = l.Next()
		l.frames++
		frame := l.machine.next()
		frame.Picture = l.takesPicture()
		order.FindGlobals = l.searchesGlobals()
		order.Frames = append(order.Frames, frame)
	}
	for ; l.sent < len(l.inputs) && l.inputs[l.sent].At <= l.at.Seconds(); l.sent++ {
		order.Inputs = append(order.Inputs, l.inputs[l.sent])
	}
	order.Last = l.studies && l.Reached(until)
	order.Lines = l.Setup.Marks && l.Reached(until)
	l.ordered = order
	return order
}

// takesPicture picks the frames whose marks are kept. A long play keeps one second in five, after its start.
func (l *Lane) takesPicture() bool {
	const spacing, start = 12 * time.Millisecond, 20 * time.Second
	if !l.films || l.at-l.lastPicture < spacing || l.at > start && l.at%(5*time.Second) > time.Second {
		return false
	}
	l.lastPicture = l.at
	return true
}

// searchesGlobals picks the frames after which the globals are searched: often at first, and then rarely.
func (l *Lane) searchesGlobals() bool {
	if !l.findsGlobals || l.at < l.nextSearch {
		return false
	}
	l.nextSearch = l.at + max(l.at/2, 400*time.Millisecond)
	return true
}

// Take records the reply to an order.
func (l *Lane) Take(reply Reply) {
	if reply.Reload != nil {
		defer l.reloaded(*reply.Reload)
	}
	for _, name := range reply.Changing {
		if !slices.Contains(l.changing, name) {
			l.changing = append(l.changing, name)
		}
	}
	if reply.Controls != nil {
		l.controls = *reply.Controls
	}
	r := reply.Report
	if r == nil || len(r.Own) == 0 {
		return
	}
	l.Start, l.News, l.Box = r.Start, r.News, r.Box
	frames := l.take(l.Name, r, l.at)
	if l.played != nil {
		l.played(frames)
	}
}

func (l *Lane) leansOn(thing string) bool { return slices.Contains(l.News.Leans, thing) }
