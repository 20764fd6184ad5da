package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"ticklab/sim/link"
	"ticklab/sim/script"
	"ticklab/sim/script/native"
	"ticklab/sim/setting"
	"ticklab/sim/share"
)

// catalog has loop=code and scene=code besides ticklab's own kinds.
var catalog = script.Catalog(native.Engine{})

const codeHelp = `  --loop-code [LANE=]FILE
               the JavaScript of loop=code, for all lanes or for one
  --scene-code FILE
               the JavaScript of scene=code; with either, LINK may be left out
`

// codeFiles are the files that --loop-code and --scene-code name: each pair's value is a path.
type codeFiles link.Query

func codeFlags(flags *flag.FlagSet) *codeFiles {
	files := &codeFiles{}
	flags.Func("loop-code", "", func(text string) error {
		lane, path, _ := strings.Cut(text, "=")
		if len(lane) != 1 || !strings.ContainsAny(lane, "abcd") || path == "" {
			lane, path = link.All, text
		}
		*files = append(*files, link.Pair{Lane: lane, Name: link.LoopCode.Name, Value: path})
		return nil
	})
	flags.Func("scene-code", "", func(path string) error {
		*files = append(*files, link.Pair{Name: link.SceneCode.Name, Value: path})
		return nil
	})
	return files
}

// orNoLink lets the link be left out if there is code.
func (files codeFiles) orNoLink(links []string) []string {
	if len(files) > 0 && len(links) == 0 {
		return []string{""}
	}
	return links
}

// read reads a link with the files' code in it. If the link names no loop or no scene,
// the code is that.
func (files codeFiles) read(address string) (share.Contents, error) {
	if len(files) == 0 {
		return share.Read(catalog, address)
	}
	q, err := link.ParseQuery(address)
	if err != nil {
		return share.Contents{}, err
	}
	given := slices.Clone(q)
	for i, file := range files {
		if slices.ContainsFunc(files[:i], func(p link.Pair) bool { return p.Lane == file.Lane && p.Name == file.Name }) {
			return share.Contents{}, usageError{errors.New("two files are given for one place; a lane's own loop is --loop-code b=FILE")}
		}
		code, err := readCode(file.Value)
		if err != nil {
			return share.Contents{}, err
		}
		// Code for all lanes takes the place of any that the link gives to one.
		q = slices.DeleteFunc(q, func(p link.Pair) bool {
			return p.Name == file.Name && file.Lane == link.All && slices.Contains(given, p)
		})
		q = append(q, link.Pair{Lane: file.Lane, Name: file.Name, Value: code})
		kind := kindOf(file)
		if !slices.ContainsFunc(given, func(p link.Pair) bool { return p.Name == kind && (file.Lane == link.All || p.Lane == file.Lane) }) {
			q = append(q, link.Pair{Lane: file.Lane, Name: kind, Value: link.CodeKind})
		}
	}
	withCode := q.String()
	if run, found := link.FragmentPart(address, "run="); found {
		withCode = link.Join(withCode, "run="+run)
	}
	contents, err := share.Read(catalog, withCode)
	if err != nil {
		return contents, err
	}
	return contents, files.unused(contents.Experiment)
}

// kindOf returns the name of the setting that must be "code" for a file to run.
func kindOf(file link.Pair) string {
	if file.Name == link.SceneCode.Name {
		return link.Scene.Name
	}
	return link.Loop.Name
}

// unused refuses code that the link would never run.
func (files codeFiles) unused(e link.Experiment) error {
	for _, file := range files {
		runs := func(lane string) bool {
			return (file.Lane == link.All || file.Lane == lane) && e.Get(lane, kindOf(file)) == link.CodeKind
		}
		if !slices.ContainsFunc(e.Lanes(), runs) {
			return usageError{fmt.Errorf("%s would not run, since the link does not have %s=code", file.Value, link.Key(file.Lane, kindOf(file)))}
		}
	}
	return nil
}

// readCode reads a script as an editor may have saved it. The path "-" is standard input.
func readCode(path string) (string, error) {
	file := os.Stdin
	if path != "-" {
		var err error
		file, err = os.Open(path)
		if err != nil {
			return "", err
		}
		defer file.Close()
	}
	const most = 8 * link.MaxCode // bytes, in any encoding and with any line endings
	data, err := io.ReadAll(io.LimitReader(file, most))
	if err != nil {
		return "", err
	}
	// PowerShell and Notepad save UTF-16, with a byte order mark.
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), string(data))
	if err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	code, _, err := link.LoopCode.Read(text)
	switch {
	case strings.ContainsRune(text, 0):
		return "", fmt.Errorf("%s is not text; save the script as UTF-8", path)
	case len(data) == most:
		return "", fmt.Errorf("%s is too long: code may have %s characters", path, setting.Format(link.MaxCode))
	case err != nil:
		return "", fmt.Errorf("%s: %w", path, err)
	case strings.TrimSpace(code) == "":
		return "", fmt.Errorf("%s is empty", path)
	case strings.HasPrefix(strings.TrimSpace(code), "<") && !strings.HasPrefix(code, "<!--"):
		return "", fmt.Errorf("%s is HTML, and not a script; \"ticklab check %[1]s\" checks a whole game", path)
	}
	return code, nil
}
