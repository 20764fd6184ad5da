package remote_test

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"
	"time"

	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/play"
	"ticklab/sim/share"
	"ticklab/wasm/internal/remote"
)

// reopened returns the figure that a parent gets by putting this one to sleep and waking it.
func (p *parent) reopened(t *testing.T) *parent {
	t.Helper()
	var reply struct {
		Error  string
		Result struct {
			Address string
			Place   json.RawMessage
		}
	}
	if err := json.Unmarshal([]byte(p.send(`"type":"sleep"`)), &reply); err != nil || reply.Error != "" {
		t.Fatal(err, reply.Error)
	}
	player, notices := share.ReadAddress(link.Catalog{}, reply.Result.Address).Play()
	if len(notices) > 0 {
		t.Fatal(notices)
	}
	next := &parent{Player: player, now: p.now}
	next.server = remote.New(player, func(query string) string { return "/lab/?" + query }, func(m []byte) { next.heard = append(next.heard, string(m)) })
	for range 1000 {
		if strings.Contains(next.send(`"type":"wake","place":`+string(reply.Result.Place)), `"result":true`) {
			return next
		}
	}
	t.Fatal("it never woke")
	return nil
}

func TestAFigureWakesWhereItSlept(t *testing.T) {
	changed := func(p *parent) {
		p.frames(40)
		p.send(`"type":"set","settings":"rate=25&speed=2000"`)
		p.frames(30)
	}
	for name, c := range map[string]struct {
		query string
		use   func(*parent)
	}{
		"never seen":           {"load=50", func(*parent) {}},
		"never seen, real":     {"clock=real", func(*parent) {}},
		"played":               {"load=50&at=3&jitter=9", func(p *parent) { p.frames(77) }},
		"changed":              {"load=50&jitter=9", changed},
		"changed, real":        {"clock=real", changed},
		"changed while paused": {"load=50", func(p *parent) { changed(p); p.Do(play.Pause); p.send(`"type":"set","settings":"load=9"`) }},
		"at the link's step":   {"load=50&b.step=58", func(*parent) {}},
		"ended":                {"until=0.5", func(p *parent) { p.frames(40) }},
		"far in":               {"shots=2000&at=40", func(p *parent) { p.frames(200) }},
		"partway in a recording": {"load=50", func(p *parent) {
			changed(p)
			rec, _ := p.Record()
			_ = p.OpenRecord(rec)
			p.frames(20)
		}},
	} {
		t.Run(name, func(t *testing.T) {
			kept := embed(c.query)
			c.use(kept)
			woken := kept.reopened(t).reopened(t)
			for _, when := range []string{"on waking", "later"} {
				a, b := kept.State(), woken.State()
				if a.Flags != b.Flags || a.Wall != b.Wall || kept.Opening() != woken.Opening() || !reflect.DeepEqual(kept.Report(), woken.Report()) {
					t.Fatalf("%s:\n%v %+v %+v\nwant\n%v %+v %+v", when, b.Wall, b.Flags, woken.Report(), a.Wall, a.Flags, kept.Report())
				}
				for _, p := range []*parent{kept, woken} {
					p.Rest()
					p.Do(play.Play)
					p.frames(20)
					p.send(`"type":"set","settings":"rate=40"`)
					p.frames(20)
				}
			}
		})
	}
}

func TestWakingStartsNoRealLoad(t *testing.T) {
	p := embed("clock=real&load=30")
	p.Do(play.Play)
	p.frames(20)
	if woken := p.reopened(t); woken.frames(10) > 0 || !woken.State().Asking {
		t.Errorf("got %+v", woken.State().Flags)
	}
}

func TestAFigureThatWouldLoseSomethingStaysAwake(t *testing.T) {
	rewound, zoomed := embed("clock=real"), embed("view=timeline")
	rewound.frames(100)
	rewound.Seek(sim.Moment{Wall: time.Second})
	edited := embed("show=picture,editor")
	zoomed.server.Touched = func() bool { return true }
	edited.server.Touched = zoomed.server.Touched
	for _, p := range []*parent{rewound, zoomed, edited} {
		if reply := p.send(`"type":"sleep"`); !strings.Contains(reply, "would lose") {
			t.Error(reply)
		}
	}
	for _, place := range []string{`null`, `{"wall":-1}`, `{"wall":1e30}`, `{"wall":0,"lane":3,"step":1}`} {
		if reply := zoomed.send(`"type":"wake","place":` + place); !strings.Contains(reply, "not one that sleep gave") {
			t.Error(reply)
		}
	}
}

func TestSettingAStepGoesToIt(t *testing.T) {
	p := embed("load=50")
	p.frames(200)
	if reply := p.send(`"type":"set","settings":{"a.step":57}`); p.Report().Lanes[0].Steps != 57 || !p.State().Paused {
		t.Errorf("%d steps after %s", p.Report().Lanes[0].Steps, reply)
	}
	if reply := embed("clock=real").send(`"type":"set","settings":{"a.step":57}`); !strings.Contains(reply, "cannot skip ahead") {
		t.Error(reply)
	}
}
