package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"time"

	"ticklab/sim"
	"ticklab/sim/check"
	"ticklab/sim/clock"
	"ticklab/sim/link"
	"ticklab/sim/number"
	"ticklab/sim/share"
	"ticklab/sim/webgame"
	"ticklab/web"
)

const (
	longestGameCheck = 600 // wall seconds
	usualTimeout     = 5 * time.Minute
	// gamePatience is how long a game may take over its start or a few frames. It is longer
	// than the script waits for a file that does not come.
	gamePatience = 25 * time.Second
)

const checkGameUsage = "ticklab check [--seconds N] [--json] [--watch EXPR]… [--press KEY@SECONDS[:HELD]]… GAME [LINK]"

func checkGameHelp() string {
	return fmt.Sprintf(`GAME is an HTML file, a folder with an index.html, or the address of your
development server. It is played unchanged in a headless Chrome or Chromium (set
CHROME to name one), on displays of 30, 60 and 144 Hz or on the machines of LINK.
The status is 3 if it depends on the frame rate.

  --watch EXPR   compare a JavaScript expression, read after each frame; with none,
                 the game's globals are searched for numbers that are worth it
  --press KEY@SECONDS[:HELD]
                 press a key, by its KeyboardEvent.code (held 0.1 s unless you say)
  --click X,Y@SECONDS[:HELD]
                 click in the game's window, which is %d by %d
  --input FILE   repeat the play that Your game has saved
  --frames FILE  give the first lane the frames of a capture
  --timeout N    give up after N real seconds (default %.0f)

  ticklab check path/to/game
  ticklab check --watch player.x --press ArrowRight@1:2 http://localhost:5173/
  ticklab check --input ticklab-input.json path/to/game 'a.load=50&b.hz=240'
`, webgame.Width, webgame.Height, usualTimeout.Seconds())
}

// gameChoices holds the flags of the check of a game.
type gameChoices struct {
	watches           []string
	inputs            []webgame.Input
	inputFile, frames string
	capture           *captureChoice
	timeout           time.Duration
}

func newGameChoices(flags *flag.FlagSet) *gameChoices {
	c := &gameChoices{timeout: usualTimeout, capture: captureFlags(flags)}
	flags.StringVar(&c.inputFile, "input", "", "")
	flags.StringVar(&c.frames, "frames", "", "")
	flags.Func("watch", "", func(text string) error {
		c.watches = append(c.watches, strings.TrimSpace(text))
		if strings.TrimSpace(text) == "" || len(c.watches) > webgame.MostWatches {
			return fmt.Errorf("want an expression such as player.x, and no more than %d of them", webgame.MostWatches)
		}
		return nil
	})
	for name, parse := range map[string]func(string) ([]webgame.Input, error){"press": webgame.ParsePress, "click": webgame.ParseClick} {
		flags.Func(name, "", func(text string) error {
			inputs, err := parse(text)
			c.inputs = append(c.inputs, inputs...)
			return err
		})
	}
	flags.Func("timeout", "", func(text string) error {
		n, unit, ok := number.Parse(text, number.Plain)
		if !ok || n <= 0 || n > 1e6 || unit != "" && unit != "s" {
			return errors.New("want seconds, above 0")
		}
		c.timeout = time.Duration(n * float64(time.Second))
		return nil
	})
	return c
}

func (c *gameChoices) run(args []string, options checkOptions, stderr io.Writer) (check.Result, error) {
	if len(args) == 0 || len(args) > 2 {
		return check.Result{}, usageError{fmt.Errorf("want a game, and perhaps a link, but got %d arguments", len(args))}
	}
	plan, seconds, warnings, err := c.plan(append(args, "")[1], options)
	if err != nil {
		return check.Result{}, err
	}
	printWarnings(stderr, warnings)

	ctx, stop := untilInterrupted()
	defer stop()
	ctx, cancel := context.WithTimeoutCause(ctx, c.timeout, fmt.Errorf(
		"the game hangs or is slow: it was not done after %s s; give fewer --seconds or a longer --timeout", number.Exact(c.timeout.Seconds())))
	defer cancel()
	trial := webgame.NewTrial(plan)
	meter := newMeter(stderr, "Playing")
	defer meter.clear()
	if err := web.Check(ctx, args[0], trial, time.Duration(seconds*float64(time.Second)), gamePatience, meter.show); err != nil {
		return check.Result{}, err
	}
	return gameResult(trial, c.watches)
}

// gameResult fails if the game or a watch is broken, so that neither can pass in CI unseen.
func gameResult(trial *webgame.Trial, watches []string) (check.Result, error) {
	result := trial.Result()
	if err := trial.Failure(); err != nil {
		return result, err
	}
	var failures []error
	for _, name := range watches {
		failures = append(failures, trial.WatchFailure(name))
	}
	return result, errors.Join(failures...)
}

func (c *gameChoices) plan(address string, options checkOptions) (plan webgame.Plan, seconds float64, warnings []string, err error) {
	query, err := link.ParseQuery(address)
	if err != nil {
		return plan, 0, nil, err
	}
	plan = webgame.Plan{
		Watches: c.watches, Inputs: c.inputs, Scout: len(c.watches) == 0, Tolerance: options.tolerance,
		Captures: map[string][]time.Duration{},
	}
	seconds = options.seconds
	if c.inputFile != "" {
		recording, err := readRecording(c.inputFile)
		if err != nil {
			return plan, 0, nil, err
		}
		plan.Inputs = append(plan.Inputs, recording.Inputs...)
		seconds = cmp.Or(seconds, max(recording.Seconds, 0))
		if recording.Seed != 0 {
			query = append(link.Query{}.And(clock.Seed.Name, strconv.FormatInt(recording.Seed, 10)), query...)
		}
	}
	seconds = cmp.Or(seconds, sim.DefaultSeconds)
	if seconds > longestGameCheck {
		return plan, 0, nil, usageError{fmt.Errorf("a game is played for %d s at most: give fewer --seconds", longestGameCheck)}
	}
	machines, notices := webgame.Machines(query)
	plan.Machines, warnings = machines, notices.Strings()
	if share.HasRun(address) {
		warnings = append(warnings, "the link's exact run was ignored; --frames gives a lane recorded frames")
	}
	for _, in := range c.inputs {
		if in.At > seconds && in.IsPress() {
			warnings = append(warnings, fmt.Sprintf("the input at %s s comes after the end, at %s s", number.Exact(in.At), number.Exact(seconds)))
		}
	}
	if c.frames != "" {
		stream, from, err := c.capture.read(c.frames)
		if err != nil {
			return plan, 0, nil, err
		}
		plan.Captures[machines.Lanes()[0]] = stream.Times()
		warnings = append(warnings, from.Warnings...)
	}
	return plan, seconds, warnings, nil
}

func readRecording(name string) (recording webgame.Recording, err error) {
	file, err := os.Open(name)
	if err != nil {
		return recording, err
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, webgame.MaxRecording+1))
	if err == nil {
		recording, err = webgame.ReadRecording(content)
	}
	if err != nil {
		return recording, fmt.Errorf("%q: %w", name, err)
	}
	return recording, nil
}
