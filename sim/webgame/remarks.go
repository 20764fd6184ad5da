package webgame

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"ticklab/sim/check"
	"ticklab/sim/number"
)

// leanings says what it means that a game uses something which the clock does not govern.
// The names are those of leanOn in the script.
var leanings = []struct{ name, remark string }{
	{"worker", "The game starts a worker. Workers run in real time, so what one times or computes is not simulated."},
	{"audio", "The game reads an audio clock, which runs in real time and is not simulated."},
	{"css", "The game uses CSS animation. It is moved along with each lane's frames, but how a browser would draw it is not simulated or compared."},
	{"network", "The game keeps a connection open, or waited long for the network, which runs in real time and is not simulated."},
	{"gpu", "The game waits for the GPU or times it. The GPU's time is not simulated."},
	{"iframe", "The page holds a frame, which keeps the real clock. If the game is in there, give that page instead."},
	{"tainted", "The canvas holds an image from another origin, so its pictures cannot be read."},
	{"phaser", "Phaser holds dt to 1/60 s for its first 120 frames, which is slow motion below 60 fps. The lanes start as if those were over."},
}

func (t *Trial) leansOn(thing string) bool {
	return slices.ContainsFunc(t.lanes, func(l *Lane) bool { return slices.Contains(l.News.Leans, thing) })
}

// first returns the first lane of which something is true, or nil.
func (t *Trial) first(is func(*Lane) bool) *Lane {
	if i := slices.IndexFunc(t.lanes, is); i >= 0 {
		return t.lanes[i]
	}
	return nil
}

func (t *Trial) leaver() *Lane { return t.first(func(l *Lane) bool { return l.News.Left != "" }) }

// lastSeen is the wall time of the last frame that a lane has reported, in seconds.
func (l *Lane) lastSeen() float64 {
	if len(l.draws.Times) == 0 {
		return 0
	}
	return l.draws.Times[len(l.draws.Times)-1]
}

func (l *Lane) leaving() string {
	what := "reloaded its page"
	if l.News.Left != "reload" {
		what = "left for " + l.News.Left
	}
	return fmt.Sprintf("%s after %s s in lane %s", what, number.Short(l.lastSeen(), 2), l.Name)
}

func (t *Trial) anythingMoves() bool {
	return t.pictures.moves || slices.ContainsFunc(t.names(), func(name string) bool { return t.judged[name].Moved })
}

// Failure says why the game could not be tried, or is nil. It is as of the last review.
func (t *Trial) Failure() error {
	const tooSoon = 0.5 // s; by then no two pictures have been taken
	if l := t.leaver(); l != nil && l.lastSeen() < tooSoon {
		return errors.New("the game " + l.leaving() + ", before anything could be compared")
	}
	started := t.slowest.lastSeen() >= 2*tooSoon || t.slowest.News.Errors > 0 && t.finished
	broken := t.first(func(l *Lane) bool {
		return l.News.Errors > 0 && (l.News.Halted || l.News.Errors > max(l.frames/2, 5) || started && !t.anythingMoves())
	})
	if broken != nil && broken.News.Missing != "" {
		return fmt.Errorf("the game could not load %s, and stopped: %s", broken.News.Missing, broken.News.Error)
	} else if broken != nil {
		return fmt.Errorf("the game threw in lane %s, and stopped: %s", broken.Name, broken.News.Error)
	}
	// Another site's file is most often an advertisement or a counter, which a game can do without.
	lacksItsOwn := func(l *Lane) bool { return l.News.Missing != "" && !strings.Contains(l.News.Missing, "://") }
	if l := t.first(lacksItsOwn); l != nil && started && !t.anythingMoves() {
		return fmt.Errorf("the game could not load %s, and shows nothing that moves", l.News.Missing)
	}
	return nil
}

// WatchFailure says why a watch has never had a number, or is nil.
func (t *Trial) WatchFailure(name string) error {
	if len(t.series(name)) > 0 {
		return nil
	}
	if l := t.first(func(l *Lane) bool { return l.errors[name] != "" }); l != nil {
		return fmt.Errorf("the watch %s has no value: %s", name, l.errors[name])
	}
	return nil
}

func (t *Trial) remarks(result check.Result) (remarks []string) {
	add := func(format string, args ...any) { remarks = append(remarks, fmt.Sprintf(format, args...)) }
	if l := t.leaver(); l != nil {
		add("The game %s, so that lane ends there.", l.leaving())
	}
	if l := t.first(func(l *Lane) bool { return l.News.Errors > 0 }); l != nil && t.Failure() == nil {
		add("The game threw in lane %s, and went on: %s", l.Name, l.News.Error)
	}
	if l := t.first(func(l *Lane) bool { return l.News.Missing != "" }); l != nil && t.Failure() == nil {
		add("The game could not load %s.", l.News.Missing)
	}
	for _, name := range t.names() {
		switch j := t.judged[name]; {
		case j.doubt == unrepeatable:
			add("%s differs between two plays on one machine, so it proves nothing about frame rates.", name)
		case j.doubt == luck:
			add("%s differs, but that may be luck: the game draws random numbers in every frame, so each lane gets others.", name)
		case j.headStart:
			add("%s keeps the same pace in all lanes, but up to a quarter of a second apart, as an engine's start leaves it.", name)
		case !j.Moved && len(j.Values) > 0 && result.Verdict == check.Unknown:
			add("%s never changed.", name)
		}
	}
	if result.Verdict == check.Unknown && len(result.Found) > 0 && result.Found[0].Cause != "" {
		mistake, _, _ := explain(result.Found[0].Cause)
		add("Look at %s. %s If it should be the same on every machine, watch it.", result.Found[0].Name, mistake)
	}
	if why := t.whyPicturesSayNoMore(result); why != "" {
		remarks = append(remarks, why)
	}
	if offers := t.Offers(); result.Verdict == check.Unknown && len(offers) > 0 && offers[0].Agrees {
		add("All the changing numbers that were found in its globals agree, such as %s. Watch one that matters to get a verdict.", offers[0].Name)
	}
	for _, leaning := range leanings {
		if t.leansOn(leaning.name) {
			remarks = append(remarks, leaning.remark)
		}
	}
	return remarks
}

func (t *Trial) whyPicturesSayNoMore(result check.Result) string {
	switch {
	case !t.machinesDiffer():
		return "All lanes have the same machine, so there is nothing to compare."
	case result.Verdict == check.Same && t.pictures.parted:
		return "The watches agree, but the pictures differ at equal times, so something that is not watched may depend on the frame rate."
	case result.Verdict != check.Unknown || t.Failure() != nil || t.leansOn("tainted") || t.slowest.lastSeen() < 1:
		return ""
	case t.pictures.unrepeatable:
		return "The pictures differ between two plays on one machine, so they prove nothing about frame rates. Watch a number."
	case !t.pictures.moves:
		return "The game never draws, or nothing in its picture moves. If it waits for a key or a click, give it one."
	case t.pictures.parted:
		return "The pictures match neither at equal times nor frame for frame. A counter of frames or random effects are enough for that. Watch a number."
	case t.pictures.verdict == check.Same && len(result.Found) > 0:
		return "The pictures match at equal times, but some of the game's numbers do not. Watch those that matter."
	case t.pictures.verdict == check.Unknown:
		return "Too few different pictures have been seen to tell. Play for longer, or watch a number."
	}
	return ""
}
