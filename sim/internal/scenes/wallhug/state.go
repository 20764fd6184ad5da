package wallhug

import (
	"time"

	"ticklab/sim/internal/detmath"
	"ticklab/sim/internal/digest"
	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/scene"
	"ticklab/sim/setting"
)

const (
	// driftLimit is how far the client's clock may stray from the server's before it is
	// dropped. Quake has no such rule: it stands in for the ways in which a real game fails.
	driftLimit = 2 * time.Second
	rejoinTime = 2 * time.Second
	hallLength = 1600.0 // units in one crossing of the picture
)

// wallhug is a Quake client. Each of the lane's steps is one of its frames, and
// makes one command.
type wallhug struct {
	kit.GameTime
	wish                    kit.Vector // towards the wall
	zigzag, remote, predict bool
	server                  server

	commands int64
	seen     runner // the player as the client draws it
	was      kit.Vector
	replayed int64 // commands and ticks run in this frame

	// Only with a remote server:
	wall        time.Duration
	delay       time.Duration // from a command to the picture that shows it
	offset      time.Duration // the client's clock less the server's, on joining
	drift       time.Duration // and how that has changed since
	gauge       driftGauge
	rejoinAt    time.Duration
	drops       int64
	corrections int64
	correction  correction // the latest

	xs, ys kit.Ring // where the player was drawn in this crossing
	lap    lap
}

// correction is a jump in the picture: the server's state replaced a wrong prediction.
type correction struct {
	from, to kit.Vector
	at       time.Duration // wall time
}

func (c correction) size() float64 { return c.to.Plus(-1, c.from).Length() }

// driftGauge tells, twice a second, whether the clocks are still moving apart.
type driftGauge struct {
	at, drift time.Duration // at the last reading
	growing   bool
}

func (g *driftGauge) read(wall, drift time.Duration) {
	if wall-g.at >= time.Second/2 {
		*g = driftGauge{wall, drift, drift.Abs()-g.drift.Abs() > 5*time.Millisecond}
	}
}

// lap is where and when the player began the current crossing.
type lap struct {
	number int64
	x      float64
	due    time.Duration
}

func newWallhug(v setting.Values) scene.Scene {
	w := &wallhug{zigzag: v.Text(route) == "zigzag", remote: v.Text(host) != "local"}
	w.server.dedicated = v.Text(host) == "dedicated"
	if w.zigzag {
		w.server.at.Y = hallWidth / 2
	}
	w.seen, w.was = w.server.runner, w.server.at
	return kit.Tuned(w, v)
}

func (w *wallhug) Configure(v setting.Values) {
	sin, cos := detmath.SinCos(v.Float(angle))
	w.wish, w.predict = kit.Vector{X: cos, Y: -sin}, v.On(predict)
	s := &w.server
	s.ticrate, s.work, s.lag, s.blasts = v.Duration(ticrate), v.Duration(serverLoad), v.Duration(lag), v.On(rockets)
}

func (w *wallhug) dropped() bool { return w.wall < w.rejoinAt }

func (w *wallhug) Poll(wall time.Duration) {
	if !w.remote {
		return
	}
	if w.dropped() {
		w.offset = w.Now - w.wall
	}
	// The client's steps so far are those of the frame before. Comparing them with this
	// frame's time would show a drift that is not there.
	w.drift = w.Now - w.wall - w.offset
	w.gauge.read(wall, w.drift)
	if w.drift.Abs() > driftLimit {
		w.drops++
		w.rejoinAt = wall + rejoinTime
	}
	w.wall = wall
	if w.dropped() {
		w.server.lastTick = wall
		return
	}
	ticks := w.server.ticks
	w.server.run(wall)
	w.replayed = w.server.ticks - ticks
}

func (w *wallhug) Step(dt time.Duration) {
	w.Pass(dt)
	w.was = w.seen.at
	c := command{w.wall, dt, w.wish}
	if w.zigzag && w.commands%2 == 1 {
		c.wish.Y = -c.wish.Y
	}
	switch {
	case !w.remote:
		w.server.move(c.wish, dt)
		w.server.moved(dt)
		w.seen = w.server.runner
	case w.dropped():
		return
	default:
		w.exchange(c)
	}
	w.commands++
}

// exchange hears from a remote server, and sends it a command.
func (w *wallhug) exchange(c command) {
	heard, ok := w.server.receive(w.wall)
	if ok && w.predict {
		w.replayed += w.server.sent - heard.obeyed
		better := w.server.predict(heard)
		const noticeable = 8 // units
		jump := correction{w.seen.at, better.at, w.wall}
		if jump.size() > noticeable {
			w.correction = jump
			w.corrections++
		}
		w.seen = better
	} else if ok {
		w.seen = heard.runner
		if heard.obeyed > 0 {
			w.delay = max(w.wall-w.server.commands[(heard.obeyed-1)%inFlight].sent, 0)
		}
	}
	w.server.send(c)
	if w.predict {
		w.seen.obey(c)
		w.delay = 0
	}
}

func (w *wallhug) Bodies() int { return int(w.replayed) }

func (w *wallhug) Shown(f scene.Frame) {
	at := w.seen.at
	if number := int64(at.X / hallLength); number != w.lap.number {
		w.lap = lap{number, at.X, f.Due}
		w.xs.Clear()
		w.ys.Clear()
	}
	if at != w.was && f.Steps > 0 {
		w.xs.Add(at.X - float64(float64(w.lap.number)*hallLength))
		w.ys.Add(at.Y)
	}
}

func (w *wallhug) Totals() map[string]float64 {
	totals := map[string]float64{"speed": w.server.speed, "distance": w.server.at.X, "commands": float64(w.commands)}
	if w.remote {
		totals["serverTicks"], totals["delay"] = float64(w.server.ticks), kit.Millis(w.delay)
		totals["drift"], totals["drops"] = float64(w.drift)/1e9, float64(w.drops)
		totals["corrections"] = float64(w.corrections)
	}
	return totals
}

func (w *wallhug) Hash() uint64 {
	s := &w.server
	return uint64(digest.New().Ints(int64(w.Now), w.commands, w.drops).Floats(s.at.X, s.at.Y, s.velocity.X, s.velocity.Y, w.seen.at.X, w.seen.at.Y))
}

func (w *wallhug) Clone() scene.Scene { return kit.CopyOf(w) }
