package link

import (
	"slices"
	"strings"
	"testing"

	"ticklab/sim/internal/scenes"
	"ticklab/sim/loop"
	"ticklab/sim/setting"
)

func TestOurOwnKindsPassTheChecks(t *testing.T) {
	if err := check(scenes.Kinds(), loop.Kinds()); err != nil {
		t.Error(err)
	}
}

func TestEverySettingOfAKindSurvivesTheCanonicalLink(t *testing.T) {
	survives := func(choice, kind string, s *setting.Setting) {
		value := setting.Format(s.Max)
		if s.Kind == setting.Choice {
			value = s.Options[slices.IndexFunc(s.Options, func(o setting.Option) bool { return o.Name != s.Default })].Name
		} else if value == s.Default {
			value = setting.Format(s.Min)
		}
		e, _ := Catalog{}.Build(Query{}.And(choice, kind).And(s.Name, value))
		if again, notices, _ := Parse(e.String()); again.Get("a", s.Name) != value || notices != nil {
			t.Errorf("%s=%s with %s=%s became %s %q", choice, kind, s.Name, value, again, notices)
		}
	}
	for _, k := range loop.Kinds() {
		for _, s := range k.Settings {
			survives("loop", k.Name, s)
		}
	}
	for _, k := range scenes.Kinds() {
		for _, s := range k.Settings {
			survives("scene", k.Name, s)
		}
	}
}

// A canonical link is compared as text, so new settings must leave the others' order alone.
func TestReleasedSettingsKeepTheirOrder(t *testing.T) {
	released := strings.Fields(`scene seed clock hz vsync load stepload jitter noise spike every timer loop rate maxdt maxsteps timescale
		draw round cap capby snap smooth sleep forget framerate jitterfix deltasmooth collide speed wall size shots
		turbo burden graze monsters firewalls dormant missile angle move server lag predict rockets ticrate
		serverload integrator ledge jump gravity crowd cooldown carry smoothing stiffness teleport reset latch taps
		embed controls theme caption label at step until repeat autoplay lesson`)
	var now []string
	for _, s := range (Catalog{}).Settings() {
		if slices.Contains(released, s.Name) {
			now = append(now, s.Name)
		}
	}
	if !slices.Equal(now, released) {
		t.Errorf("the order is %v", now)
	}
}

func TestACatalogRefusesAKindThatWouldBreakLinks(t *testing.T) {
	changed := func(s *setting.Setting, change func(*setting.Setting)) func(*loop.Kind) {
		s = s.WithDefault(s.Default)
		change(s)
		return func(k *loop.Kind) { k.Settings = []*setting.Setting{s} }
	}
	for want, spoil := range map[string]func(*loop.Kind){
		"the name is taken":   func(k *loop.Kind) { k.Name = "fixed" },
		"lower-case letters":  func(k *loop.Kind) { k.Name = "My&loop" },
		"no Make":             func(k *loop.Kind) { k.Make = nil },
		"must be a Sleeper":   func(k *loop.Kind) { k.Rule = loop.Timed },
		"include the rate":    func(k *loop.Kind) { k.Rule = loop.Accumulated },
		"takes 1–2000 Hz":     changed(loop.Rate, func(s *setting.Setting) { s.Max = 2000 }),
		"takes 1–1000 fps":    changed(loop.Rate, func(s *setting.Setting) { s.Unit = "fps" }),
		"in whole numbers":    changed(loop.Rate, func(s *setting.Setting) { s.Kind = setting.Whole }),
		"Shared or Live":      changed(loop.Rate, func(s *setting.Setting) { s.Live = false }),
		"canonical form":      changed(loop.Rate, func(s *setting.Setting) { s.Default = "60.0" }),
		"for something else":  changed(loop.Rate, func(s *setting.Setting) { s.Name = "until" }),
		"takes 1–100000 px/s": changed(loop.Rate, func(s *setting.Setting) { s.Name = "speed" }),
	} {
		k := loop.Kinds()[0]
		k.Name = "mine"
		if _, err := (Catalog{}).WithLoops(k); err != nil {
			t.Fatal(err)
		}
		spoil(&k)
		if _, err := (Catalog{}).WithLoops(k); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestANoticeHasItsParts(t *testing.T) {
	_, notices, _ := Catalog{}.Parse("b.rate=5000&load=x%3B+using+y")
	want := setting.Notices{
		{Key: "load", Problem: `"x; using y" is not a number in the range 0–1000 ms`, Using: "0 ms"},
		{Key: "b.rate", Problem: `"5000" is outside 1–1000 Hz`, Using: "1000 Hz"},
	}
	if !slices.Equal(notices, want) {
		t.Errorf("%#v", notices)
	}
}
