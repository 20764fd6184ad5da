package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"ticklab/sim"
	"ticklab/sim/check"
	"ticklab/sim/check/game"
	"ticklab/sim/check/loop"
	"ticklab/sim/check/scene"
	"ticklab/sim/clock"
	"ticklab/sim/link"
	"ticklab/sim/number"
	"ticklab/sim/script"
	"ticklab/sim/script/native"
	"ticklab/sim/share"
)

const checkCodeUsage = `ticklab check [--seconds N] [--json] --loop-code FILE…
       ticklab check [--seconds N] [--json] [--tolerance T] --scene-code FILE… [LINK]`

const checkCodeHelp = `A loop is JavaScript that calls update(dt), in seconds, and draw(blend). It is
played on fast, slow, uneven and stalled frames, and judged by what it does.
A scene defines update(dt), and calls watch(name, value). Its watches are
compared between the lanes of LINK, or on displays of 30, 60 and 144 Hz.
Given several files, it prints a row for each, or a JSON array. Of the flags below,
both take those for input, and --timeout, which is for each file. A scene also
takes --watch, --from and --frames.

  ticklab check --loop-code homework/*.js
  ticklab check --scene-code jump.js --press Space@1
`

// The flags that apply to code. Any other is refused, so that none is ever ignored.
var (
	loopFlags   = []string{"loop-code", "scene-code", "json", "seconds", "press", "click", "input", "idle", "timeout"}
	sceneFlags  = slices.Concat(loopFlags, []string{"tolerance", "watch", "from", "frames"}, framesFlags)
	framesFlags = []string{"stream", "unit", "column", "values"} // which say how to read --frames
)

// codeCheck is the check of some loops or scenes.
type codeCheck struct {
	ofScenes bool
	paths    []string
	address  string
	seed     int64 // of saved input, or 0
	options  check.Options
}

// checkCode checks each file that the flags and the other arguments name.
func checkCode(flags *flag.FlagSet, files codeFiles, args []string, options checkOptions, choices *gameChoices, stdout, stderr io.Writer) error {
	c, err := newCodeCheck(files, args)
	if err == nil {
		err = c.refuseOtherFlags(flags)
	}
	if err == nil {
		err = c.takeOptions(options, choices, stderr)
	}
	if err != nil {
		return err
	}

	var results []check.Result
	var unread error
	for i, path := range c.paths {
		warnings := io.Discard
		if i == 0 {
			warnings = stderr // the link is the same for all
		}
		ctx, cancel := context.WithTimeout(context.Background(), choices.timeout)
		result, err := c.checkFile(native.Engine{Stop: ctx.Done()}, path, warnings)
		cure := "Give a file of JavaScript."
		if ctx.Err() != nil {
			err = fmt.Errorf("%s hangs or is slow: it was not done after a --timeout of %s s", path, number.Exact(choices.timeout.Seconds()))
			cure = "Do less work in each frame, or give a longer --timeout."
		}
		cancel()
		if err != nil && (len(c.paths) == 1 || errors.As(err, &usageError{})) {
			return err
		}
		if err != nil {
			// One bad file must not keep the rest of a class from being marked.
			unread = errors.Join(unread, err)
			result = check.NewResult(check.Unknown)
			result.Findings = append(result.Findings, check.Finding{Kind: check.Error, Evidence: err.Error() + ".", Cure: cure})
		}
		result.File = path
		if len(c.paths) == 1 || options.asJSON {
			c.saveSelfPlay(&result.Played, stderr)
		}
		results = append(results, result)
	}
	return cmp.Or(showResults(stdout, stderr, results, "", options.asJSON), unread, verdictError(results...))
}

// newCodeCheck sorts the arguments into files and a link.
func newCodeCheck(files codeFiles, args []string) (*codeCheck, error) {
	c := &codeCheck{ofScenes: files[0].Name == link.SceneCode.Name}
	for _, file := range files {
		if file.Name != files[0].Name || file.Lane != link.All {
			return nil, usageError{errors.New("check loops or scenes, not both, and name no lane")}
		}
		c.paths = append(c.paths, file.Value)
	}
	var links []string
	for _, arg := range args {
		if isLink(arg) {
			links = append(links, arg)
		} else {
			c.paths = append(c.paths, arg)
		}
	}
	switch {
	case !c.ofScenes && len(links) > 0:
		return nil, usageError{errors.New("a loop is checked on frames of the check's own, so it takes no link")}
	case len(links) > 1:
		return nil, notOneLink(links)
	}
	c.address = strings.Join(links, "")
	return c, nil
}

func isLink(arg string) bool {
	_, err := os.Stat(arg)
	return err != nil && filepath.Ext(arg) != ".js" && (arg == "" || strings.ContainsAny(arg, "=?"))
}

func (c *codeCheck) refuseOtherFlags(flags *flag.FlagSet) error {
	allowed, what := loopFlags, "a loop"
	if c.ofScenes {
		allowed, what = sceneFlags, "a scene"
	}
	var given []string
	flags.Visit(func(f *flag.Flag) { given = append(given, f.Name) })
	for _, name := range given {
		switch {
		case !slices.Contains(allowed, name):
			return usageError{fmt.Errorf("--%s does not apply to %s", name, what)}
		case slices.Contains(framesFlags, name) && !slices.Contains(given, "frames"):
			return usageError{fmt.Errorf("--%s says how to read --frames, which is not given", name)}
		}
	}
	return nil
}

// takeOptions reads the flags that code shares with a game, and the files that they name.
func (c *codeCheck) takeOptions(options checkOptions, choices *gameChoices, stderr io.Writer) error {
	o := &c.options
	*o = check.Options{Seconds: options.seconds, Tolerance: options.tolerance, Idle: choices.idle, From: choices.From, Watches: choices.watches}
	inputs := choices.inputs
	if choices.idle && (len(inputs) > 0 || choices.inputFile != "") {
		return usageError{errors.New("--idle plays with no input, so give it none")}
	}
	if choices.inputFile != "" {
		recording, err := readRecording(choices.inputFile)
		if err != nil {
			return err
		}
		inputs = append(inputs, recording.Inputs...)
		o.Seconds, o.Idle, c.seed = cmp.Or(o.Seconds, max(recording.Seconds, 0)), len(inputs) == 0, recording.Seed
	}
	seconds := cmp.Or(o.Seconds, sim.DefaultSeconds)
	for _, in := range inputs {
		o.Input = append(o.Input, script.Event{At: in.At, Type: in.Type, Code: in.Code, Key: in.Key, KeyCode: in.KeyCode, X: in.X, Y: in.Y, Button: in.Button})
		// A loop is played for as long as its input lasts.
		if c.ofScenes && in.IsPress() && in.At >= seconds && choices.inputFile == "" {
			return usageError{fmt.Errorf("the input at %s s comes after the end, at %s s; give more --seconds", number.Exact(in.At), number.Exact(seconds))}
		}
	}
	switch {
	case seconds > check.MaxSeconds:
		return usageError{fmt.Errorf("--seconds may be at most %d", check.MaxSeconds)}
	case o.From >= seconds:
		return usageError{fmt.Errorf("--from must be before the end of the play, at %s s", number.Exact(seconds))}
	case len(choices.laneFrames) > 0:
		return usageError{errors.New("a scene's capture goes to its first lane, so name no lane in --frames")}
	case choices.frames == "":
		return nil
	}
	stream, from, err := choices.capture.read(choices.frames)
	if err != nil {
		return err
	}
	o.Capture = stream.Times()
	printWarnings(stderr, from.Warnings)
	return nil
}

func (c *codeCheck) checkFile(engine script.Engine, path string, warnings io.Writer) (check.Result, error) {
	if !c.ofScenes {
		code, err := readCode(path)
		if err != nil {
			return check.Result{}, err
		}
		result, err := loop.Check(engine, code, c.options)
		return result.Result, err
	}
	contents, err := codeFiles{{Name: link.SceneCode.Name, Value: path}}.read(cmp.Or(c.address, scene.Lanes))
	if err != nil {
		return check.Result{}, err
	}
	printWarnings(warnings, contents.Notices.Strings())
	if share.HasRun(c.address) {
		printWarnings(warnings, []string{"the link's exact run was ignored; --frames gives a lane recorded frames"})
	}
	e := contents.Experiment
	if c.seed != 0 && !e.Owns(link.All, clock.Seed.Name) {
		e, _ = e.Set(link.All, clock.Seed.Name, strconv.FormatInt(c.seed, 10))
	}
	if len(e.Lanes()) == 1 && len(c.options.Capture) > 0 {
		e = scene.OnThreeDisplays(e) // the capture needs lanes to be compared with
	}
	return scene.Check(engine, e, c.options)
}

// saveSelfPlay keeps what the check has pressed by itself, as a file for --input.
func (c *codeCheck) saveSelfPlay(played *check.Played, stderr io.Writer) {
	if played.Input != check.SelfPlay {
		return
	}
	recording := game.Recording{Seconds: played.Seconds}
	for _, e := range played.Events {
		recording.Inputs = append(recording.Inputs, game.Input{At: e.At, Type: e.Type, Code: e.Code, Key: e.Key, KeyCode: e.KeyCode, X: e.X, Y: e.Y, Button: e.Button})
	}
	var err error
	if played.File, err = saveInput(recording); err != nil {
		printWarnings(stderr, []string{"what was pressed could not be saved: " + err.Error()})
	}
}
