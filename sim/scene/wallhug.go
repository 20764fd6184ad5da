package scene

import (
	"time"

	"ticklab/sim/internal/detmath"
	"ticklab/sim/internal/digest"
	"ticklab/sim/setting"
)

var wallhugKind = Kind{
	Name: "wallhug", Label: "Quake", Help: "A Quake player runs along a wall, faster than in the open. How much faster depends on the rate.",
	Settings: []*setting.Setting{angle, route, host, lag, predict, rockets, ticrate, serverLoad},
	Make:     newWallhug,
}

var (
	angle = &setting.Setting{
		Name: "angle", Label: "Angle", Unit: "°", Max: 90, Default: "45", Live: true,
		Slider: setting.Slider{Max: 90, Step: 1},
		Help:   "How far the player pushes to the side of straight ahead.",
	}
	route = &setting.Setting{
		Name: "move", Label: "Movement", Kind: setting.Choice, Default: "hug",
		Options: []setting.Option{{Name: "hug", Label: "Hug the wall"}, {Name: "zigzag", Label: "Zigzag"}},
		Help:    "Whether the player pushes into the wall, or changes side with every command.",
	}
	host = &setting.Setting{
		Name: "server", Label: "Server", Kind: setting.Choice, Default: "local",
		Options: []setting.Option{{Name: "local", Label: "Local"}, {Name: "dedicated", Label: "Dedicated"}, {Name: "quakeworld", Label: "QuakeWorld"}},
		Help:    "A local server steps with the lane; a dedicated one keeps its own rate; QuakeWorld runs each command as it comes.",
	}
	ticrate = &setting.Setting{
		Name: "ticrate", Label: "sys_ticrate", Unit: "s", Min: 0.001, Max: 1, Default: "0.05", Live: true, Rare: true,
		Slider: setting.Slider{Min: 0.01, Max: 0.1, Step: 0.005},
		Help:   "The time between a dedicated server's ticks.",
	}
	serverLoad = &setting.Setting{
		Name: "serverload", Label: "Server load", Unit: "ms", Max: 1000, Default: "0", Live: true, Rare: true,
		Slider: setting.Slider{Max: 200, Step: 5},
		Help:   "The work in each tick of a dedicated server, on its own machine.",
	}
	lag = &setting.Setting{
		Name: "lag", Label: "Lag", Unit: "ms", Max: 1000, Default: "0", Live: true,
		Slider: setting.Slider{Max: 500, Step: 10},
		Help:   "The time to a server that is not local, and back.",
	}
	predict = &setting.Setting{
		Name: "predict", Label: "Prediction", Kind: setting.Choice, Options: offOn, Default: "off", Live: true,
		Help: "Whether the client moves the player at once, without waiting for a server that is not local.",
	}
	rockets = &setting.Setting{
		Name: "rockets", Label: "Rockets", Kind: setting.Choice, Options: offOn, Default: "off", Live: true, Rare: true,
		Help: "Every 2 s a blast that the client cannot foresee throws the player back.",
	}
)

const (
	// Quake has no such limit. It stands for whatever gives way first.
	driftLimit = 2 * time.Second
	rejoinTime = 2 * time.Second
	hallLength = 1600.0 // units in one crossing of the picture
)

// wallhug is a Quake client. Each of the lane's steps is one of its frames, and
// makes one command.
type wallhug struct {
	gameTime
	wish                    vector // towards the wall
	zigzag, remote, predict bool
	server                  server

	commands int64
	seen     runner // the player as the client draws it
	was      vector
	replayed int64 // commands and ticks run in this frame

	// Only with a remote server:
	wall        time.Duration
	delay       time.Duration // from a command to the picture that shows it
	offset      time.Duration // the client's clock less the server's, on joining
	drift       time.Duration // and how that has changed since
	rejoinAt    time.Duration
	drops       int64
	corrections int64
	correction  correction // the latest

	xs, ys ring // where the player was drawn in this crossing
	lap    lap
}

// correction is a jump in the picture: a prediction gave way to the server's word.
type correction struct {
	from, to vector
	at       time.Duration // wall time
}

func (c correction) size() float64 { return c.to.plus(-1, c.from).length() }

// lap is where and when the player began the current crossing.
type lap struct {
	number int64
	x      float64
	due    time.Duration
}

func newWallhug(v setting.Values) Scene {
	w := &wallhug{zigzag: v.Text(route) == "zigzag", remote: v.Text(host) != "local"}
	w.server.dedicated = v.Text(host) == "dedicated"
	if w.zigzag {
		w.server.at.y = hallWidth / 2
	}
	w.seen, w.was = w.server.runner, w.server.at
	return tuned(w, v)
}

func (w *wallhug) Configure(v setting.Values) {
	sin, cos := detmath.SinCos(v.Float(angle))
	w.wish, w.predict = vector{cos, -sin}, v.On(predict)
	s := &w.server
	s.ticrate, s.work, s.lag, s.blasts = v.Duration(ticrate), v.Duration(serverLoad), v.Duration(lag), v.On(rockets)
}

func (w *wallhug) dropped() bool { return w.wall < w.rejoinAt }

func (w *wallhug) Poll(wall time.Duration) {
	if !w.remote {
		return
	}
	if w.dropped() {
		w.offset = w.now - w.wall
	}
	// The client has stepped for the frame before, so that is the time to compare.
	if w.drift = w.now - w.wall - w.offset; w.drift.Abs() > driftLimit {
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
	w.pass(dt)
	w.was = w.seen.at
	c := command{w.wall, dt, w.wish}
	if w.zigzag && w.commands%2 == 1 {
		c.wish.y = -c.wish.y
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
	if heard, ok := w.server.receive(w.wall); ok && w.predict {
		w.replayed += w.server.sent - heard.obeyed
		better := w.server.predict(heard)
		const noticeable = 8 // units
		if jump := (correction{w.seen.at, better.at, w.wall}); jump.size() > noticeable {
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

func (w *wallhug) Shown(f Frame) {
	at := w.seen.at
	if number := int64(at.x / hallLength); number != w.lap.number {
		w.lap = lap{number, at.x, f.Due}
		w.xs.clear()
		w.ys.clear()
	}
	if at != w.was && f.Steps > 0 {
		w.xs.add(at.x - float64(float64(w.lap.number)*hallLength))
		w.ys.add(at.y)
	}
}

func (w *wallhug) Totals() map[string]float64 {
	totals := map[string]float64{"speed": w.server.speed, "distance": w.server.at.x, "commands": float64(w.commands)}
	if w.remote {
		totals["serverTicks"], totals["delay"] = float64(w.server.ticks), millis(w.delay)
		totals["drift"], totals["drops"] = float64(w.drift)/1e9, float64(w.drops)
		totals["corrections"] = float64(w.corrections)
	}
	return totals
}

func (w *wallhug) Hash() uint64 {
	s := &w.server
	return uint64(digest.New().Ints(int64(w.now), w.commands, w.drops).Floats(s.at.x, s.at.y, s.velocity.x, s.velocity.y, w.seen.at.x, w.seen.at.y))
}

func (w *wallhug) Clone() Scene { return copyOf(w) }
