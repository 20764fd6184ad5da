package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"

	"ticklab/sim/check"
	"ticklab/sim/link"
	"ticklab/sim/script/judge"
	"ticklab/sim/script/native"
)

const checkCodeUsage = `ticklab check [--seconds N] [--json] --loop-code FILE…
       ticklab check [--seconds N] [--json] [--tolerance T] --scene-code FILE… [LINK]`

const checkCodeHelp = `A loop is JavaScript that calls update(dt), in seconds, and draw(blend). It is
played on fast, slow, uneven and stalled frames, and judged by what it does.
A scene defines update(dt), and calls watch(name, value). Its watches are
compared between the lanes of LINK, or on displays of 30, 60 and 144 Hz.
Given several files, it prints a row for each, or a JSON array.

The exit status is 3 if there are findings or the lanes differ.

  ticklab check --loop-code homework/*.js
  ticklab check --scene-code jump.js
`

// checkCode checks each file that the flags and the other arguments name.
func checkCode(files codeFiles, args []string, options checkOptions, stdout, stderr io.Writer) error {
	scenes := files[0].Name == link.SceneCode.Name
	var paths, links []string
	for _, file := range files {
		if file.Name != files[0].Name || file.Lane != link.All {
			return usageError{errors.New("check loops or scenes, not both, and name no lane")}
		}
		paths = append(paths, file.Value)
	}
	for _, arg := range args {
		if isLink(arg) {
			links = append(links, arg)
		} else {
			paths = append(paths, arg)
		}
	}
	switch {
	case !scenes && len(links) > 0:
		return usageError{errors.New("a loop is checked on frames of the check's own, so it takes no link")}
	case len(links) > 1:
		return notOneLink(links)
	case options.seconds > judge.MaxSeconds:
		return usageError{fmt.Errorf("--seconds may be at most %d", judge.MaxSeconds)}
	}

	var results []check.Result
	var unread error
	for i, path := range paths {
		warnings := io.Discard
		if i == 0 {
			warnings = stderr // the link is the same for all
		}
		result, err := checkFile(path, scenes, strings.Join(links, ""), options, warnings)
		if err != nil && (len(paths) == 1 || errors.As(err, &usageError{})) {
			return err
		}
		if err != nil {
			// One bad file must not keep the rest of a class from being marked.
			unread = errors.Join(unread, err)
			result = check.NewResult(check.Unknown)
			result.Findings = append(result.Findings, check.Finding{Kind: judge.Error, Evidence: err.Error() + ".", Cure: "Give a file of JavaScript."})
		}
		result.File = path
		results = append(results, result)
	}
	err := cmp.Or(printResults(stdout, results, options.asJSON), unread)
	if err == nil && slices.ContainsFunc(results, check.Result.Failed) {
		return errFindings
	}
	return err
}

func isLink(arg string) bool {
	_, err := os.Stat(arg)
	return err != nil && filepath.Ext(arg) != ".js" && (arg == "" || strings.ContainsAny(arg, "=?"))
}

func checkFile(path string, scene bool, address string, options checkOptions, warnings io.Writer) (check.Result, error) {
	o := judge.Options{Seconds: options.seconds, Tolerance: options.tolerance}
	if !scene {
		code, err := readCode(path)
		if err != nil {
			return check.Result{}, err
		}
		loop, err := judge.CheckLoop(native.Engine{}, code, o)
		return loop.Result, err
	}
	contents, err := codeFiles{{Name: link.SceneCode.Name, Value: path}}.read(cmp.Or(address, judge.SceneLanes))
	if err != nil {
		return check.Result{}, err
	}
	printWarnings(warnings, contents.Notices.Strings())
	e := contents.Experiment
	if len(e.Lanes()) == 1 {
		e = judge.OnThreeDisplays(e)
	}
	return judge.CheckScene(e, o)
}

func printResults(out io.Writer, results []check.Result, asJSON bool) error {
	switch {
	case len(results) == 1 && asJSON:
		return printJSON(out, results[0])
	case len(results) == 1:
		return printResult(out, results[0])
	case asJSON:
		return printJSON(out, results)
	}
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, "file\tverdict\tfindings")
	for _, r := range results {
		var titles []string
		for _, f := range r.Findings {
			titles = append(titles, findingTitle(f))
		}
		fmt.Fprintf(w, "%s\t%s\t%s\n", r.File, r.Verdict, cmp.Or(strings.Join(slices.Compact(titles), ", "), "none"))
	}
	return w.Flush()
}
