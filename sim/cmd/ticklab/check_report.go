package main

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"ticklab/sim/check/game"
	"ticklab/web/game/headless"
	"ticklab/web/game/report"
)

// reportFolder is where --report writes its page, and the input that was played.
type reportFolder struct {
	page, input *output
	moments     []report.Moment
}

// newReportFolder makes the folder, so that a mistake in its name costs no play. Only an earlier report is replaced.
func newReportFolder(dir string) (*reportFolder, error) {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, fmt.Errorf("cannot make the folder for the report: %w", err)
	}
	page, err := newOutput(filepath.Join(dir, "index.html"))
	if err != nil {
		return nil, err
	}
	input, err := newOutput(filepath.Join(dir, game.InputFile))
	if err != nil {
		return nil, err
	}
	old, _ := os.ReadFile(page.name) // what cannot be read is no report
	for _, file := range []*output{page, input} {
		if file.old != nil && !bytes.Contains(old, []byte(report.Mark)) {
			return nil, fmt.Errorf("the report would replace %q, which is not part of a report; give --report a folder of its own", file.name)
		}
	}
	return &reportFolder{page: page, input: input}, nil
}

func (f *reportFolder) takePictures(camera headless.Camera, outcome game.Outcome) {
	for _, seconds := range report.Times(outcome) {
		f.moments = append(f.moments, report.Moment{Seconds: seconds, Pictures: camera.Pictures(outcome, seconds)})
	}
}

func (f *reportFolder) write(name string, outcome game.Outcome, stderr io.Writer) error {
	page, err := report.Report{Outcome: outcome, Game: name, Moments: f.moments, InputFile: game.InputFile}.HTML()
	if err != nil {
		return err
	}
	if err := cmp.Or(f.page.write(page), f.input.write(outcome.Recording.File())); err != nil {
		return err
	}
	printLine(stderr, "The report is in %s", f.page.name)
	return nil
}
