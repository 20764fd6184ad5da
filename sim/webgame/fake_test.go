package webgame_test

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"ticklab/sim/check"
	"ticklab/sim/link"
	"ticklab/sim/webgame"
)

// fake stands in for a game in a browser, with our script. Its picture is a spot at the value "x".
type fake struct {
	values   map[string]float64
	keys     map[string]bool
	now, dt  float64 // seconds
	news     webgame.News
	dimming  float64 // of its picture
	play     int     // how many copies were started before this one
	source   *rand.Rand
	draws    float64
	frame    int
	pending  []webgame.Input
	received []webgame.Input
}

// rules is one frame of a game.
type rules func(g *fake, v map[string]float64)

func (g *fake) random() float64 {
	g.draws++
	return g.source.Float64()
}

func (g *fake) picture() []byte {
	const width = 48
	cells, x := make([]byte, width), math.Mod(math.Abs(g.values["x"])/10, width)
	for i := range cells {
		cells[i] = byte(255 / (1 + g.dimming) * max(1-math.Abs(float64(i)-x)/3, 0))
	}
	return cells
}

func (g *fake) carryOut(order webgame.Order, step rules) webgame.Reply {
	report := &webgame.Report{Own: []webgame.Column{{Name: "at"}, {Name: "draws"}}}
	for _, name := range order.Watches {
		report.Typed = append(report.Typed, webgame.Column{Name: name})
	}
	add := func(c *webgame.Column, x float64) {
		c.Values = binary.LittleEndian.AppendUint64(c.Values, math.Float64bits(x))
	}
	g.pending = append(g.pending, order.Inputs...)
	for _, f := range order.Frames {
		for ; len(g.pending) > 0 && g.pending[0].At*1000 < f.At; g.pending = g.pending[1:] {
			g.keys[g.pending[0].Code] = g.pending[0].IsPress()
			g.received = append(g.received, g.pending[0])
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
		for i := range report.Typed {
			value, defined := g.values[report.Typed[i].Name]
			if !defined {
				value, report.Typed[i].Error = -math.MaxFloat64, "ReferenceError"
			}
			add(&report.Typed[i], value)
		}
		if f.Picture {
			report.Pictures = append(report.Pictures, webgame.Picture{At: f.At, Frame: g.frame, Cells: g.picture()})
		}
	}
	report.News = g.news
	reply := webgame.Reply{Report: report}
	if order.Scout {
		for _, name := range strings.Fields("frames fuel x y") {
			if g.values[name] != 0 {
				reply.Changing = append(reply.Changing, name)
			}
		}
	}
	return reply
}

// newPlan has the machines of a link.
func newPlan(t testing.TB, machines string, watches ...string) webgame.Plan {
	t.Helper()
	query, err := link.ParseQuery(machines)
	e, notices := webgame.Machines(query)
	if err != nil || len(notices) > 0 {
		t.Fatal(err, notices)
	}
	return webgame.Plan{Machines: e, Watches: watches, Scout: len(watches) == 0, Tolerance: check.Tolerance}
}

// try plays a game for ten seconds, as the command does.
func try(plan webgame.Plan, step rules) (*webgame.Trial, []*fake) {
	const length = 10 * time.Second
	trial := webgame.NewTrial(plan)
	var copies []*fake
	for lanes := range trial.Stages {
		for _, lane := range lanes {
			g := &fake{
				values: map[string]float64{}, keys: map[string]bool{}, play: len(copies),
				source: rand.New(rand.NewPCG(uint64(lane.Setup.Seed), 0)),
			}
			copies = append(copies, g)
			for !lane.Reached(length) {
				lane.Take(g.carryOut(lane.Order(length, 8), step))
			}
		}
	}
	return trial, copies
}

func press(t testing.TB, text string) []webgame.Input {
	t.Helper()
	inputs, err := webgame.ParsePress(text)
	if err != nil {
		t.Fatal(err)
	}
	return inputs
}
