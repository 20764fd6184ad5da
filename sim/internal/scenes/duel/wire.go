package duel

import (
	"time"

	"ticklab/sim/internal/random"
	"ticklab/sim/scene"
)

const (
	// wireLength is how many packets a wire holds. As on a real network, any more are dropped.
	wireLength = 512
	// instant is the least time that tells two moments apart. Steps of 1/60 s are rounded to
	// nanoseconds, so without it a packet could miss the step that it arrives on.
	instant = time.Microsecond
)

// network is what happens to a packet on its way.
type network struct {
	delay  time.Duration // one way
	jitter time.Duration
	loss   float64 // from 0 to 1
}

// packet holds no inputs of its own. It stands for all of its sender's inputs that have not been
// acknowledged, so the next packet makes up for a lost one.
type packet struct {
	sent, arrives time.Duration
	inputs        int64 // it carries, or in a snapshot reflects, the inputs numbered below this
	lost, press   bool
}

func (p *packet) arrived(by time.Duration) bool { return !p.lost && p.arrives <= by+instant }

// wire carries packets in one direction. Jitter can make them overtake each other.
type wire struct {
	from, to  int  // indexes into the scene's machines
	snapshots bool // it carries those, and not inputs
	luck      random.Stream
	packets   [wireLength]packet
	sent      int64
	read      int64         // the packets below this number are no news to the receiver
	heardAt   time.Duration // when it last had some
}

func (w *wire) at(n int64) *packet { return &w.packets[n%wireLength] }

// oldest returns the number of the first packet that is remembered.
func (w *wire) oldest() int64 { return max(w.sent-wireLength, 0) }

func (w *wire) send(net network, now time.Duration, inputs int64, press bool) {
	slot := w.at(w.sent)
	if slot.arrives > now {
		return
	}
	extra := time.Duration(w.luck.At(2*w.sent) * float64(net.jitter))
	lost := w.luck.At(2*w.sent+1) < net.loss
	*slot = packet{now, now + net.delay + extra, inputs, lost, press}
	w.sent++
}

// receive returns the number of the newest packet to have arrived, if that is news.
func (w *wire) receive(now time.Duration) (n int64, ok bool) {
	for n = w.sent - 1; n >= max(w.read, w.oldest()); n-- {
		if w.at(n).arrived(now) {
			w.read, w.heardAt = n+1, now
			return n, true
		}
	}
	return 0, false
}

// firstWith returns the packet that is first to get through with an input, if one has been sent.
func (w *wire) firstWith(input int64) (first scene.Packet) {
	for n := w.sent - 1; n >= w.oldest() && w.at(n).inputs > input; n-- {
		if p := w.at(n); !p.lost && (first.Sent == 0 || p.arrives <= first.Arrives) {
			first = w.describe(n)
		}
	}
	return first
}

func (w *wire) describe(n int64) scene.Packet {
	p := w.at(n)
	return scene.Packet{From: w.from, To: w.to, Number: n, Sent: p.sent, Arrives: p.arrives, Lost: p.lost, Snapshot: w.snapshots, Press: p.press}
}
