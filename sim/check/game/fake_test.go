package game_test

import (
	"context"
	"encoding/binary"
	"math"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"
	"time"

	"ticklab/sim/check"
	"ticklab/sim/check/game"
	"ticklab/sim/link"
)

// fake stands in for a game in a browser, with our script. Its picture is a box at the value "x".
type fake struct {
	values    map[string]float64
	keys      map[string]bool
	now, dt   float64 // seconds
	news      game.News
	hidden    bool // its tab has been
	showsBird bool
	listens   bool // for keys
	play      int  // how many copies were started before this one
	source    *rand.Rand
	draws     float64
	frame     int
	pending   []game.Input
	received  []game.Input
}

// rules is one frame of a game.
type rules func(g *fake, v map[string]float64)

func (g *fake) random() float64 {
	g.draws++
	return g.source.Float64()
}

func (g *fake) carryOut(order game.Order, step rules) game.Reply {
	report := &game.Report{Own: []game.Column{{Name: "at"}, {Name: "draws"}, {Name: "checksum"}}}
	if g.frame == 0 {
		report.Kinds = []game.Kind{{Name: "a box", Pixels: true}}
	}
	for _, name := range order.Watches {
		report.Typed = append(report.Typed, game.Column{Name: name})
	}
	add := func(c *game.Column, x float64) {
		c.Values = binary.LittleEndian.AppendUint64(c.Values, math.Float64bits(x))
	}
	g.pending = append(g.pending, order.Inputs...)
	for _, f := range order.Frames {
		if g.news.Left != "" {
			break
		}
		for ; len(g.pending) > 0 && g.pending[0].At*1000 < f.At; g.pending = g.pending[1:] {
			g.keys[g.pending[0].Code] = g.pending[0].IsPress()
			g.received = append(g.received, g.pending[0])
		}
		if f.Hidden {
			g.hidden = true
			continue
		}
		reading := f.At + f.Skew
		if order.Grain > 0 {
			reading = math.Floor(reading/order.Grain) * order.Grain
		}
		now := max(reading/1000, g.now)
		g.frame, g.now, g.dt = g.frame+1, now, now-g.now
		step(g, g.values)
		add(&report.Own[0], f.At)
		add(&report.Own[1], g.draws)
		add(&report.Own[2], g.values["x"])
		for i := range report.Typed {
			value, defined := g.values[report.Typed[i].Name]
			if !defined {
				value, report.Typed[i].Error = -math.MaxFloat64, "ReferenceError"
			}
			add(&report.Typed[i], value)
		}
		if f.Picture {
			x := float32(g.values["x"])
			changes, changed := byte(0b001010), []float32{x, x + 20}
			if len(report.Pictures) == 0 {
				changes, changed = 0b111111, []float32{0, x, 0, x + 20, 20, 100}
			}
			numbers, _ := binary.Append(nil, binary.LittleEndian, changed)
			report.Pictures = append(report.Pictures, game.Picture{At: f.At, Changes: []byte{changes}, Numbers: numbers})
		}
	}
	if g.showsBird {
		report.Kinds = append(report.Kinds, game.Kind{Name: "a bird"})
	}
	report.News = g.news
	reply := game.Reply{Report: report}
	if order.Last {
		reply.Controls = &game.Controls{Keys: g.listens, ReadsInput: g.listens}
	}
	if order.FindGlobals {
		for _, name := range strings.Fields("frames fuel x y") {
			if g.values[name] != 0 {
				reply.Changing = append(reply.Changing, name)
			}
		}
	}
	return reply
}

// newPlan has the machines of a link.
func newPlan(t testing.TB, machines string, watches ...string) game.Plan {
	t.Helper()
	query, err := link.ParseQuery(machines)
	e, notices := game.Machines(query)
	if err != nil || len(notices) > 0 {
		t.Fatal(err, notices)
	}
	return game.Plan{Machines: e, Watches: watches, Length: 10 * time.Second, Tolerance: check.Tolerance}
}

func press(t testing.TB, text string) []game.Input {
	t.Helper()
	inputs, err := game.ParsePress(text)
	if err != nil {
		t.Fatal(err)
	}
	return inputs
}

// try checks a game, and returns each copy that was played with its lane's name.
func try(plan game.Plan, step rules) (game.Outcome, map[*fake]string, error) {
	var turn sync.Mutex
	copies := map[*fake]string{}
	browser := func(_ context.Context, lane *game.Lane) error {
		seed := uint64(lane.Setup.Seed)
		if lane.Setup.OtherLuck {
			seed++
		}
		turn.Lock()
		g := &fake{values: map[string]float64{}, keys: map[string]bool{}, play: len(copies), source: rand.New(rand.NewPCG(seed, 0))}
		copies[g] = lane.Name
		turn.Unlock()
		for !lane.Reached(lane.Length) {
			lane.Take(g.carryOut(lane.Order(lane.Length, 64), step))
		}
		return nil
	}
	outcome, err := game.Check(context.Background(), browser, plan, func(float64) {})
	return outcome, copies, err
}
