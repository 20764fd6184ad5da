package link

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"ticklab/sim/clock"
	"ticklab/sim/loop"
	"ticklab/sim/scene"
	"ticklab/sim/setting"
)

// check finds what would make a catalog's links fail, or change meaning on the way
// through their canonical form.
func check(scenes []scene.Kind, loops []loop.Kind) error {
	c := checker{
		kinds:    map[string]bool{},
		reserved: slices.Concat([]*setting.Setting{Scene, Clock, Loop, LoopCode, SceneCode, LoopStarter, SceneStarter}, PageSettings()),
		seen:     slices.Concat([]*setting.Setting{clock.Seed}, clock.Settings(), loop.SettingsOf(nil)),
	}
	for _, k := range loops {
		err := c.kind("loop", k.Name, k.Make != nil, k.Settings)
		if err == nil {
			err = checkRule(k)
		}
		if err != nil {
			return fmt.Errorf("loop %s: %w", setting.Quote(k.Name), err)
		}
	}
	for _, k := range scenes {
		if err := c.kind("scene", k.Name, k.Make != nil, k.Settings); err != nil {
			return fmt.Errorf("scene %s: %w", setting.Quote(k.Name), err)
		}
	}
	return nil
}

type checker struct {
	kinds    map[string]bool
	reserved []*setting.Setting // that no kind may list
	seen     []*setting.Setting
}

func (c *checker) kind(sort, name string, canMake bool, settings []*setting.Setting) error {
	switch {
	case !isName(name):
		return errors.New("a name must be lower-case letters and digits")
	case c.kinds[sort+" "+name]:
		return errors.New("the name is taken")
	case !canMake:
		return errors.New("it has no Make")
	}
	c.kinds[sort+" "+name] = true
	for _, s := range settings {
		if err := c.setting(s); err != nil {
			return fmt.Errorf("setting %s: %w", setting.Quote(s.Name), err)
		}
	}
	return nil
}

func (c *checker) setting(s *setting.Setting) error {
	if !isName(s.Name) {
		return errors.New("a name must be lower-case letters and digits")
	}
	if s.Name == versionKey || isTracker(s.Name) || setting.Find(c.reserved, s.Name) != nil {
		return errors.New("links use that name for something else")
	}
	usual := setting.Values{}.Text(s)
	if value, _, err := s.Read(usual); err != nil || value != usual {
		return fmt.Errorf("the default %s is not a value of %s in canonical form", setting.Quote(usual), s.Range())
	}
	// A value stays in the link when the reader changes scene or loop, so it must be
	// just as valid there, unless it is then dropped.
	first := setting.Find(c.seen, s.Name)
	switch {
	case first == nil:
		c.seen = append(c.seen, s)
	case first.Kind != s.Kind || first.Range() != s.Range() && !s.OwnOptions:
		return fmt.Errorf("it takes %s, but another of that name takes %s", describe(s), describe(first))
	case first.Shared != s.Shared || first.Live != s.Live:
		return errors.New("another of that name differs in Shared or Live")
	}
	return nil
}

func describe(s *setting.Setting) string {
	if s.Kind == setting.Whole {
		return s.Range() + " in whole numbers"
	}
	return s.Range()
}

func checkRule(k loop.Kind) error {
	_, sleeps := k.Make().(loop.Sleeper)
	switch {
	case k.Rule == loop.Timed && !sleeps:
		return errors.New("its Rule is Timed, so it must be a Sleeper")
	case k.Rule != loop.FrameLength && !k.Reads(loop.Rate):
		return errors.New("its Rule sets the length of a step, so its Settings must include the rate")
	}
	return nil
}

func isName(name string) bool {
	return name != "" && strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789") == ""
}
