package scene

import "time"

// Networked is a scene whose machines send each other packets. Its methods are called in
// every frame, so they must not allocate.
type Networked interface {
	// Machines names them, the lane's own first. It is empty if the settings leave only one.
	Machines() []string
	// RoundTrip returns the longest that an answer should take, with a server's wait for its tick.
	RoundTrip() time.Duration
	// AppendPackets adds those that were sent at or after a wall time, as far as it remembers.
	AppendPackets(packets []Packet, since time.Duration) []Packet
	// FollowedPress returns a recent press, if there has been one.
	FollowedPress() (p Press, ok bool)
}

// Packet is one message between two machines. Its times are wall times.
type Packet struct {
	From, To      int   // indexes into [Networked.Machines]
	Number        int64 // counted for each direction
	Sent, Arrives time.Duration
	Lost          bool // it gets half way, and never arrives
	Snapshot      bool // it holds a server's state, and not a player's input
	Press         bool // it is the first to tell of a press
}

// Press is the way that one press took. A packet that has not been sent is the zero Packet.
type Press struct {
	At    time.Duration
	Shown time.Duration // when the player's own picture first moved; 0 if it has not
	Out   Packet        // the first to get through with it
	Back  Packet        // and the first to get through with a server's answer
	Held  bool          // no key went down: it is one command of a player who holds the keys
}
