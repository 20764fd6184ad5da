package game

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"ticklab/sim/number"
)

// first returns the first lane of which something is true, or nil.
func first(lanes []*Lane, is func(*Lane) bool) *Lane {
	if i := slices.IndexFunc(lanes, is); i >= 0 {
		return lanes[i]
	}
	return nil
}

func (l *Lane) left() bool { return l.News.Left != "" }

func (l *Lane) leaving() string {
	what := "repeatedly reloaded its page"
	if l.News.Left != "reload" {
		what = "left for " + l.News.Left
	}
	return fmt.Sprintf("%s after %s s in lane %s", what, number.Short(l.lastSeen(), 2), l.Name)
}

// crashed reports whether an error has ended the game's loop, or comes in most frames.
func (l *Lane) crashed() bool {
	return l.News.Errors > 0 && (l.News.Halted || l.News.Errors > max(l.frames/2, 5))
}

// crash says why a game has stopped in one of some lanes, or is nil.
func crash(lanes []*Lane) error {
	const tooSoon = 0.5 // s
	if l := first(lanes, func(l *Lane) bool { return l.News.SetupError != "" }); l != nil {
		return errors.New("the setup script threw: " + l.News.SetupError)
	}
	if l := first(lanes, (*Lane).left); l != nil && l.lastSeen() < tooSoon {
		return errors.New("the game " + l.leaving() + ", before anything could be compared")
	}
	if l := first(lanes, (*Lane).crashed); l != nil {
		return l.thrown()
	}
	return nil
}

func (l *Lane) thrown() error {
	if l.News.Missing != "" {
		return fmt.Errorf("the game could not load %s, and stopped: %s", l.News.Missing, l.News.Error)
	}
	return fmt.Errorf("the game threw in lane %s, and stopped: %s", l.Name, l.News.Error)
}

// failure says why the game could not be tried, or is nil. So neither a broken game nor a broken watch can pass.
func (c *checker) failure() error {
	err := c.whyUnplayable()
	if held := HeldBack(c.lanes); err != nil && held != "" {
		return fmt.Errorf("%w\n%s", err, held)
	}
	return err
}

func (c *checker) whyUnplayable() error {
	if err := crash(c.lanes); err != nil {
		return err
	}
	if !slices.ContainsFunc(c.lanes, func(l *Lane) bool { return c.movingShare(l, 0, l.lastSeen()) > 0 }) {
		if l := first(c.lanes, func(l *Lane) bool { return l.News.Errors > 0 }); l != nil {
			return l.thrown()
		}
		// Another site's file is most often an advertisement or a counter, which a game can do without.
		lacksItsOwn := func(l *Lane) bool { return l.News.Missing != "" && !strings.Contains(l.News.Missing, "://") }
		if l := first(c.lanes, lacksItsOwn); l != nil {
			return fmt.Errorf("the game could not load %s, and shows nothing that moves", l.News.Missing)
		}
	}
	var failures []error
	for _, name := range c.plan.Watches {
		failures = append(failures, watchFailure(name, c.lanes))
	}
	return errors.Join(failures...)
}

func watchFailure(name string, lanes []*Lane) error {
	if slices.ContainsFunc(lanes, func(l *Lane) bool { return len(l.Series(name).Values) > 0 }) {
		return nil
	}
	if l := first(lanes, func(l *Lane) bool { return l.errors[name] != "" }); l != nil {
		return fmt.Errorf("the watch %s has no value: %s", name, l.errors[name])
	}
	return nil
}
