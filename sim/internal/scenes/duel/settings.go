package duel

import (
	"time"

	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/setting"
)

var (
	netcode = &setting.Setting{
		Name: "netcode", Label: "Netcode", Kind: setting.Choice, Default: "reconcile",
		Options: []setting.Option{
			{Name: "wait", Label: "Wait"}, {Name: "predict", Label: "Predict"}, {Name: "reconcile", Label: "Reconcile"},
			{Name: "lockstep", Label: "Lockstep"}, {Name: "rollback", Label: "Rollback"},
		},
		Help: "A client waits for its server, predicts, or also reconciles. In lockstep and rollback, two peers exchange their inputs.",
	}
	lag = &setting.Setting{
		Name: "lag", Label: "Lag", Unit: "ms", Max: 1000, Default: "200", Live: true,
		Slider: setting.Slider{Max: 500, Step: 10},
		Help:   "The round trip: the time to the server or the other peer, and back.",
	}
	lagJitter = &setting.Setting{
		Name: "lagjitter", Label: "Lag jitter", Unit: "ms", Max: 500, Default: "0", Live: true, Rare: true,
		Slider: setting.Slider{Max: 200, Step: 5},
		Help:   "Each packet takes up to this much longer, at random.",
	}
	loss = &setting.Setting{
		Name: "loss", Label: "Packet loss", Unit: "%", Max: 100, Default: "0", Live: true,
		Slider: setting.Slider{Max: 100, Step: 1},
		Help:   "The share of packets that never arrive.",
	}
	buffer = &setting.Setting{
		Name: "buffer", Label: "Snapshot buffer", Unit: "ms", Max: 500, Default: "100", Live: true,
		Slider: setting.Slider{Max: 300, Step: 10},
		Help:   "With a server, the other player is drawn this long after a snapshot arrives, blended. 0 draws the latest.",
	}
	compensate = &setting.Setting{
		Name: "compensate", Label: "Lag compensation", Kind: setting.Choice, Options: kit.OffOn, Default: "on", Live: true,
		Help: "Whether the server judges a shot against what its shooter saw, up to 1 s ago.",
	}
	inputDelay = &setting.Setting{
		Name: "inputdelay", Label: "Input delay", Unit: "steps", Kind: setting.Whole, Max: 30, Default: "2", Live: true,
		Slider: setting.Slider{Max: 15, Step: 1},
		Help:   "Between peers, the steps from a press to its effect.",
	}
	ticrate = &setting.Setting{
		Name: "ticrate", Label: "Server tick", Unit: "s", Min: 0.001, Max: 1, Default: "0.05", Live: true, Rare: true,
		Slider: setting.Slider{Min: 0.01, Max: 0.3, Step: 0.005},
		Help:   "The time between the server's ticks, each of which sends a snapshot. It takes at most 128 a second.",
	}
	serverLoad = &setting.Setting{
		Name: "serverload", Label: "Server load", Unit: "ms", Max: 1000, Default: "0", Live: true, Rare: true,
		Slider: setting.Slider{Max: 300, Step: 5},
		Help:   "The work in each of the server's ticks. A late tick plays at most 100 ms of the game.",
	}
)

// technique is a value of the setting netcode.
type technique int

// The techniques, in the order of the setting's options.
const (
	wait technique = iota
	predict
	reconcile
	lockstep
	rollback
)

// config is the settings, as the game uses them.
type config struct {
	technique     technique
	network       network
	buffer        time.Duration
	compensate    bool
	inputDelay    int64
	ticrate, work time.Duration
}

func configOf(v setting.Values) config {
	c := config{
		network: network{v.Duration(lag) / 2, v.Duration(lagJitter), v.Float(loss) / 100},
		buffer:  v.Duration(buffer), compensate: v.On(compensate), inputDelay: v.Int(inputDelay),
		ticrate: max(v.Duration(ticrate), shortestTick), work: v.Duration(serverLoad),
	}
	for i, option := range netcode.Options {
		if option.Name == v.Text(netcode) {
			c.technique = technique(i)
		}
	}
	return c
}

func ignores(v setting.Values, s *setting.Setting) bool {
	if c := configOf(v); c.hasServer() {
		return s == inputDelay
	}
	return s == buffer || s == compensate || s == ticrate || s == serverLoad
}

func (c *config) hasServer() bool { return c.technique < lockstep }

func (c *config) predicts() bool { return c.technique == predict || c.technique == reconcile }

// period is the time between the server's ticks: one that is late runs flat out.
func (c *config) period() time.Duration { return max(c.ticrate, c.work) }

// overloaded reports whether the server's work outlasts its tick.
func (c *config) overloaded() bool { return c.work > c.ticrate }

// tempo returns the game seconds that the server plays in a wall second.
func (c *config) tempo() float64 {
	return min(float64(max(c.ticrate, longestLateTick))/float64(c.period()), 1)
}
