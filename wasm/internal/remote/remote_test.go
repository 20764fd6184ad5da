package remote_test

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/play"
	"ticklab/sim/share"
	"ticklab/wasm/internal/remote"
)

type parent struct {
	*play.Player
	server *remote.Server
	heard  []string
	now    time.Duration
}

func embed(query string) *parent {
	e, _, _ := link.Parse(query)
	p := &parent{Player: play.New(e)}
	p.server = remote.New(p.Player, func(query string) string { return "/lab/?" + query }, func(m []byte) { p.heard = append(p.heard, string(m)) })
	p.server.Ready()
	return p
}

func (p *parent) send(fields string) (reply string) {
	p.server.Handle([]byte(`{"ticklab":1,"id":7,` + fields + "}"))
	return p.heard[len(p.heard)-1]
}

func (p *parent) frames(n int) (work time.Duration) {
	for range n {
		p.now += 20 * time.Millisecond
		work += p.Frame(p.now)
		p.server.Observe()
	}
	return work
}

func TestEveryMessageIsAnswered(t *testing.T) {
	for message, want := range map[string]string{
		`"type":"pause"`:                               `"paused":true`,
		`"type":"getLink"`:                             `{"id":7,"result":"/lab/?v=1\u0026load=5"`,
		`"type":"getReport"`:                           `"hash"`,
		`"type":"set","settings":"load=50ms"`:          `load=50`,
		`"type":"set","settings":{"load":null}`:        `"link":"v=1\u0026embed=1"`,
		`"type":"set","settings":{"load":1e9}`:         `load=1000`,
		`"type":"set","settings":{"repeat":true}`:      `repeat=1`,
		`"type":"set","settings":{"caption":"a&b."}`:   `caption=a%26b%2E`,
		`"type":"set","settings":{"lod":1}`:            `"notices":["`,
		`"type":"set","settings":{"load":[]}`:          `must be text`,
		`"type":"set"`:                                 `a query or an object`,
		`"type":"dance"`:                               `not a type of message`,
		`"type":"play","ticklab":2`:                    `speaks version 1`,
		`"type":`:                                      `not plain data`,
		`"type":"` + strings.Repeat("x", 20_000) + `"`: `at most 16 KB","id":7`,
	} {
		if got := embed("embed=1&load=5").send(message); !strings.Contains(got, want) {
			t.Errorf("%.60s: got %s, want %s", message, got, want)
		}
	}
}

func TestTheLinkOfARecordingHasItsFrames(t *testing.T) {
	p := embed("embed=1")
	if err := p.OpenRecord(sim.RecordOf(p.Experiment(), []time.Duration{time.Second, 3 * time.Second})); err != nil {
		t.Fatal(err)
	}
	var reply struct{ Result string }
	_ = json.Unmarshal([]byte(p.send(`"type":"getLink"`)), &reply)
	if report, err := share.ReadAddress(link.Catalog{}, reply.Result).Simulate(sim.Length{}); err != nil || report.Link != "v=1" || report.Lanes[0].Frames != 2 {
		t.Errorf("%q gives %+v, %v", reply.Result, report, err)
	}
}

func TestNoMessagesStartRealLoad(t *testing.T) {
	messages := []string{`"type":"play"`, `"type":"step"`, `"type":"restart"`, `"type":"pause"`}
	for _, query := range []string{"load=50", "load=0", "clock=real", "clock=model", "b.stepload=9", "spike=99&every=0.1", "until=0.05", "repeat=1"} {
		messages = append(messages, `"type":"set","settings":"`+query+`"`)
	}
	n, stride := len(messages), 1
	if testing.Short() {
		stride = 7 // which does not divide n, so each message still comes in each place
	}
	for _, query := range []string{"clock=real", "clock=real&load=50", "load=50"} {
		for i := 0; i < n*n*n; i += stride {
			p, three := embed(query), []string{messages[i%n], messages[i/n%n], messages[i/n/n]}
			for _, message := range three {
				if p.send(message); p.frames(4) > 0 {
					t.Fatalf("%s did real work after %q", query, three)
				}
			}
		}
	}
}

func TestAStagedFigure(t *testing.T) {
	p := embed("at=2&until=3&autoplay=0")
	if p.frames(9); p.State().Wall != 2*time.Second || len(p.heard) != 1 {
		t.Errorf("opened at %v, and said %q", p.State().Wall, p.heard)
	}
	p.send(`"type":"play"`)
	if p.frames(70); p.State().Wall != 3*time.Second || !strings.Contains(p.heard[len(p.heard)-1], `"paused":true,"ticklab":1,"type":"changed"`) {
		t.Errorf("stopped at %v, and said %q", p.State().Wall, p.heard)
	}
	p.send(`"type":"set","settings":"repeat=1"`)
	p.send(`"type":"play"`)
	p.frames(130)
	if s := p.State(); s.Paused || s.Wall < 2*time.Second || s.Wall >= 3*time.Second {
		t.Errorf("repeating, it is at %v, paused %v", s.Wall, s.Paused)
	}
}

func TestAMessageThatPanicsIsStillAnswered(t *testing.T) {
	var heard string
	server := remote.New(play.New(link.Default()), func(string) string { panic("no address") }, func(m []byte) { heard = string(m) })
	defer func() {
		if recover() == nil || !strings.Contains(heard, `"error":"a fault stopped this run","id":7`) {
			t.Errorf("the panic must reach the caller, and the parent heard %s", heard)
		}
	}()
	server.Handle([]byte(`{"ticklab":1,"id":7,"type":"getLink"}`))
}
