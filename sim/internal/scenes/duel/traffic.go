package duel

import (
	"time"

	"ticklab/sim/scene"
)

var (
	withServer   = []string{"you", "server", "them"}
	betweenPeers = []string{"you", "them"}
)

func (d *duel) Machines() []string {
	if d.hasServer() {
		return withServer
	}
	return betweenPeers
}

func (d *duel) RoundTrip() time.Duration {
	trip := 2 * (d.network.delay + d.network.jitter)
	if d.hasServer() {
		return trip + d.period()
	}
	return max(trip, time.Duration(d.inputDelay)*theirStep)
}

func (d *duel) AppendPackets(packets []scene.Packet, since time.Duration) []scene.Packet {
	for _, w := range [...]*wire{&d.players[you].out, &d.players[them].out, &d.server.down[you], &d.server.down[them]} {
		for n := w.sent - 1; n >= w.oldest() && w.at(n).sent >= since; n-- {
			packets = append(packets, w.describe(n))
		}
	}
	return packets
}

func (d *duel) FollowedPress() (scene.Press, bool) {
	p := d.followed
	return scene.Press{
		At: p.at, Shown: p.shown,
		Out: d.players[you].out.firstWith(p.input), Back: d.server.down[you].firstWith(p.input),
	}, p.made
}
