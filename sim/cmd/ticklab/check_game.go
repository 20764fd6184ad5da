package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"ticklab/sim"
	"ticklab/sim/check"
	"ticklab/sim/check/game"
	"ticklab/sim/clock"
	"ticklab/sim/link"
	"ticklab/sim/number"
	"ticklab/sim/share"
	"ticklab/web/game/headless"
)

const (
	usualTimeout = 5 * time.Minute
	// gamePatience is how long a game may take over its start or a few frames. It is longer
	// than the script waits for a file that does not come.
	gamePatience = 25 * time.Second
)

const checkGameUsage = "ticklab check [--seconds N] [--json] [--watch EXPR]… [--press KEY@SECONDS[:HELD]]… GAME [LINK]"

func checkGameHelp() string {
	return fmt.Sprintf(`GAME is an HTML file, a folder with an index.html, or the address of your
development server. It is played unchanged in a headless Chrome or Chromium (set
CHROME to name one), on displays of 30, 60 and 144 Hz or on the machines of LINK.
With no input given, the check presses keys and clicks by itself. The status is 0
if it plays the same everywhere, 3 if not, and 4 if that cannot be told.

  --watch EXPR   compare a JavaScript expression, read after each frame
  --press KEY@SECONDS[:HELD]
                 press a key, by its KeyboardEvent.code (held 0.1 s unless you say)
  --click X,Y@SECONDS[:HELD]
                 click in the game's window, which is %d by %d
  --input FILE   repeat the play that Your game has saved
  --idle         press nothing
%s  --frames [LANE=]FILE
                 give a lane, or else the first, the frames of a capture
  --report DIR   write a page with the findings, charts and each lane's pictures
  --timeout N    give up after N real seconds (default %.0f)

  ticklab check path/to/game
  ticklab check --watch player.x --press ArrowRight@1:2 http://localhost:5173/
  ticklab check --input ticklab-input.json path/to/game 'a.load=50&b.hz=240'
`, game.Width, game.Height, hostingHelp, usualTimeout.Seconds())
}

// gameChoices holds the flags of the check of a game.
type gameChoices struct {
	watches           []string
	inputs            []game.Input
	inputFile, frames string
	laneFrames        map[string]string // the files of --frames that name their lanes
	report            string            // a folder
	idle              bool
	*hosting
	capture *captureChoice
	timeout time.Duration
}

func newGameChoices(flags *flag.FlagSet) *gameChoices {
	c := &gameChoices{timeout: usualTimeout, capture: captureFlags(flags), hosting: hostingFlags(flags), laneFrames: map[string]string{}}
	flags.StringVar(&c.inputFile, "input", "", "")
	flags.Func("report", "", func(dir string) error {
		if c.report = dir; dir == "" {
			return errors.New("want a folder")
		}
		return nil
	})
	flags.BoolVar(&c.idle, "idle", false, "")
	flags.Func("frames", "", func(text string) error {
		if lane, file, _ := strings.Cut(text, "="); len(lane) == 1 && strings.ContainsAny(lane, "abcd") && file != "" {
			c.laneFrames[lane] = file
		} else {
			c.frames = text
		}
		return nil
	})
	flags.Func("watch", "", func(text string) error {
		c.watches = append(c.watches, strings.TrimSpace(text))
		if strings.TrimSpace(text) == "" || len(c.watches) > game.MostWatches {
			return fmt.Errorf("want an expression such as player.x, and no more than %d of them", game.MostWatches)
		}
		return nil
	})
	for name, parse := range map[string]func(string) ([]game.Input, error){"press": game.ParsePress, "click": game.ParseClick} {
		flags.Func(name, "", func(text string) error {
			inputs, err := parse(text)
			c.inputs = append(c.inputs, inputs...)
			return err
		})
	}
	flags.Func("timeout", "", func(text string) error {
		n, ok := parseAmount(text, "s")
		if !ok || n <= 0 || n > 1e6 {
			return errors.New("want seconds, above 0")
		}
		c.timeout = time.Duration(n * float64(time.Second))
		return nil
	})
	return c
}

func (c *gameChoices) run(args []string, options checkOptions, stdout, stderr io.Writer) error {
	if len(args) == 0 || len(args) > 2 {
		return usageError{fmt.Errorf("want a game, and perhaps a link, but got %d arguments", len(args))}
	}
	plan, warnings, err := c.plan(append(args, "")[1], options)
	if err != nil {
		return err
	}
	printWarnings(stderr, warnings)

	ctx, stop := untilInterrupted()
	defer stop()
	ctx, cancel := context.WithTimeoutCause(ctx, c.timeout, fmt.Errorf(
		"the game hangs or is slow: it was not done after %s s; give fewer --seconds or a longer --timeout", number.Exact(c.timeout.Seconds())))
	defer cancel()
	meter := newMeter(stderr, "Playing")
	play := headless.Play{Game: args[0], Root: c.root, Patience: gamePatience, Progress: meter.show}
	var report *reportFolder
	if c.report != "" {
		if report, err = newReportFolder(c.report); err != nil {
			return err
		}
		play.Checked = report.takePictures
	}
	outcome, err := play.Run(ctx, plan)
	meter.clear()
	if err != nil {
		return err
	}
	if outcome.Played.Input == check.SelfPlay {
		outcome.Played.File, err = saveInput(outcome.Recording)
		if err != nil {
			printWarnings(stderr, []string{"what was pressed could not be saved: " + err.Error()})
		}
	}
	folder := cmp.Or(play.Root, folderOf(play.Game))
	err = showResults(stdout, stderr, []check.Result{outcome.Result}, folder, options.asJSON)
	if report != nil {
		outcome.Result = withPaths(outcome.Result, folder)
		err = cmp.Or(err, report.write(play.Game, outcome, stderr))
	}
	return cmp.Or(err, verdictError(outcome.Result))
}

func (c *gameChoices) plan(address string, options checkOptions) (plan game.Plan, warnings []string, err error) {
	query, err := link.ParseQuery(address)
	if err != nil {
		return plan, nil, err
	}
	c.inputs = append(c.inputs, c.typed...)
	plan = game.Plan{
		Setup:   game.Setup{Network: c.Network, Script: c.Setup},
		Watches: c.watches, Inputs: c.inputs, Idle: c.idle, Tolerance: options.tolerance,
		Captures: map[string][]time.Duration{},
	}
	if c.idle && (len(c.inputs) > 0 || c.inputFile != "") {
		return plan, nil, usageError{errors.New("--idle plays with no input, so give it none")}
	}
	seconds := options.seconds
	if c.inputFile != "" {
		recording, err := readRecording(c.inputFile)
		if err != nil {
			return plan, nil, err
		}
		plan.Inputs = append(plan.Inputs, recording.Inputs...)
		seconds = cmp.Or(seconds, max(recording.Seconds, 0))
		plan.Idle = len(plan.Inputs) == 0 // a play in which nothing was pressed
		if recording.Seed != 0 {
			plan.Setup.OneStream = !recording.Streams
			query = append(link.Query{}.And(clock.Seed.Name, strconv.FormatInt(recording.Seed, 10)), query...)
		}
	}
	seconds = cmp.Or(seconds, sim.DefaultSeconds)
	if seconds > check.MaxSeconds {
		return plan, nil, usageError{fmt.Errorf("a game is played for %d s at most: give fewer --seconds", check.MaxSeconds)}
	}
	if c.From >= seconds {
		return plan, nil, usageError{fmt.Errorf("--from must be before the end of the play, at %s s", number.Exact(seconds))}
	}
	plan.Length, plan.From = time.Duration(seconds*float64(time.Second)), time.Duration(c.From*float64(time.Second))
	machines, notices := game.Machines(query)
	plan.Machines, warnings = machines, notices.Strings()
	if share.HasRun(address) {
		warnings = append(warnings, "the link's exact run was ignored; --frames gives a lane recorded frames")
	}
	for _, in := range c.inputs {
		if in.At > seconds && in.IsPress() {
			warnings = append(warnings, fmt.Sprintf("the input at %s s comes after the end, at %s s", number.Exact(in.At), number.Exact(seconds)))
		}
	}
	notes, err := c.readCaptures(&plan)
	return plan, append(warnings, notes...), err
}

// readCaptures gives a plan's lanes the frames of --frames.
func (c *gameChoices) readCaptures(plan *game.Plan) (warnings []string, err error) {
	lanes, files := plan.Machines.Lanes(), maps.Clone(c.laneFrames)
	if c.frames != "" {
		if files[lanes[0]] != "" {
			return nil, usageError{fmt.Errorf("--frames gives lane %s two captures", lanes[0])}
		}
		files[lanes[0]] = c.frames
	}
	for _, lane := range slices.Sorted(maps.Keys(files)) {
		if !slices.Contains(lanes, lane) {
			return nil, usageError{fmt.Errorf("--frames names lane %s, but the lanes are %s", lane, strings.Join(lanes, ", "))}
		}
		stream, from, err := c.capture.read(files[lane])
		if err != nil {
			return nil, err
		}
		plan.Captures[lane] = stream.Times()
		warnings = append(warnings, from.Warnings...)
	}
	return warnings, nil
}
