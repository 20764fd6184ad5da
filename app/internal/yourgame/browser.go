package yourgame

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"ticklab/app/internal/host"
	"ticklab/sim/check/game"
)

// browser is what the room needs of the page's scripts.
type browser interface {
	frames
	// start is called once, before the first frames open.
	start(hear func(kind string, slot int, text string), tick func(now time.Duration))
	requestTick()
	unseen(address string) game.Browser
	// opening returns the fragment that the page was opened with, and the address of the served game.
	opening() (fragment, served string)
	// servedOptions returns the flags of "ticklab serve", as JSON.
	servedOptions() string
	resolve(address string) string
	showLink(fragment string)
	save(name string, content []byte)
}

// scripts is web/static/js/games.js. Outside a browser it does nothing.
type scripts struct{ tick app.Func }

func games() app.Value { return host.Bridge().Get("games") }

func (s *scripts) start(hear func(kind string, slot int, text string), tick func(now time.Duration)) {
	games().Call("listen", app.FuncOf(func(_ app.Value, args []app.Value) any {
		hear(args[0].String(), args[1].Int(), args[2].String())
		return nil
	}))
	s.tick = app.FuncOf(func(_ app.Value, args []app.Value) any {
		tick(time.Duration(args[0].Float() * float64(time.Millisecond)))
		return nil
	})
}

func (s *scripts) requestTick() { host.Bridge().Call("requestFrame", s.tick) }

func (*scripts) opening() (fragment, served string) {
	return games().Get("openingFragment").String(), games().Call("served").String()
}

func (*scripts) servedOptions() string         { return games().Call("servedOptions").String() }
func (*scripts) resolve(address string) string { return games().Call("resolve", address).String() }
func (*scripts) showLink(fragment string)      { games().Call("showLink", fragment) }
func (*scripts) close()                        { games().Call("close") }
func (*scripts) send(slot int, order string)   { games().Call("send", slot, order) }

func (*scripts) save(name string, content []byte) {
	host.Save(name, "application/octet-stream", content)
}

func (*scripts) open(address string, setups []string) bool {
	list := make([]any, len(setups))
	for i, setup := range setups {
		list[i] = setup
	}
	return games().Call("open", address, list, game.Width, game.Height).Bool()
}

func (*scripts) crop(slot int, box []float64) {
	games().Call("crop", slot, []any{box[0], box[1], box[2], box[3]})
}
