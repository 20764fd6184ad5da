package wallhug

import (
	"time"

	"ticklab/sim/scene"
)

var machines = []string{"you", "server"}

func (w *wallhug) Machines() []string {
	if !w.remote {
		return nil
	}
	return machines
}

func (w *wallhug) RoundTrip() time.Duration {
	if w.server.dedicated {
		return w.server.lag + w.server.period()
	}
	return w.server.lag
}

// commandPacket returns the packet of a recent command.
func (s *server) commandPacket(n int64) scene.Packet {
	sent := s.commands[n%inFlight].sent
	return scene.Packet{To: 1, Number: n, Sent: sent, Arrives: sent + s.lag/2}
}

// snapshotPacket returns the packet of a recent snapshot.
func (s *server) snapshotPacket(n int64) scene.Packet {
	sent := s.snapshots[n%inFlight].sent
	return scene.Packet{From: 1, Number: n, Sent: sent, Arrives: sent + s.lag/2, Snapshot: true}
}

func (w *wallhug) AppendPackets(packets []scene.Packet, since time.Duration) []scene.Packet {
	s := &w.server
	for n := s.sent - 1; n >= max(s.sent-inFlight, 0) && s.commandPacket(n).Sent >= since; n-- {
		packets = append(packets, s.commandPacket(n))
	}
	for n := s.replied - 1; n >= max(s.replied-inFlight, 0) && s.snapshotPacket(n).Sent >= since; n-- {
		packets = append(packets, s.snapshotPacket(n))
	}
	return packets
}

// FollowedPress follows a command now and then, since this player holds the same keys for ever.
func (w *wallhug) FollowedPress() (scene.Press, bool) {
	const look = 2 * time.Second // at one command, after it has gone round
	s := &w.server
	n := s.firstSentFrom(w.wall - w.wall%(w.RoundTrip()+look))
	if n == s.sent {
		return scene.Press{}, false
	}
	out := s.commandPacket(n)
	press := scene.Press{At: out.Sent, Out: out, Held: true}
	for reply := s.replied - 1; reply >= max(s.replied-inFlight, 0) && s.snapshots[reply%inFlight].obeyed > n; reply-- {
		press.Back = s.snapshotPacket(reply)
	}
	if w.predict {
		press.Shown = press.At
	} else if press.Back.Sent > 0 {
		// The client listens just before it sends a command.
		if next := max(s.firstSentFrom(press.Back.Arrives), n+1); next < s.sent {
			press.Shown = s.commandPacket(next).Sent
		}
	}
	return press, true
}

// firstSentFrom returns the number of the first remembered command that was sent at or after
// a wall time, or of the next command if there is none.
func (s *server) firstSentFrom(wall time.Duration) int64 {
	n := s.sent
	for n > max(s.sent-inFlight, 0) && s.commandPacket(n-1).Sent >= wall {
		n--
	}
	return n
}
