package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"ticklab/sim/check"
)

// withPaths returns a result whose findings name their files by paths that work from here. A game knows its
// files only by their addresses, and folder is the one that was served, or "" if the game has its own server.
func withPaths(result check.Result, folder string) check.Result {
	result.Findings = slices.Clone(result.Findings)
	for i, f := range result.Findings {
		switch {
		case f.File != "":
			result.Findings[i].File = findSource(f, folder)
		case f.Line > 0:
			result.Findings[i].File = result.File // a loop or a scene
		}
	}
	return result
}

// findSource returns the path of a finding's file, or its name as it is if no such file holds its code.
// A source map often leads out of the served folder, as from dist to src, so the folders above are tried too.
func findSource(f check.Finding, folder string) string {
	const foldersAbove = 3
	name := filepath.FromSlash(f.File)
	var paths []string
	for above := range foldersAbove + 1 {
		paths = append(paths, filepath.Join(folder, strings.Repeat("../", above), name))
	}
	for _, path := range append(paths, name) {
		if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
			continue
		}
		if text, err := os.ReadFile(path); err == nil && strings.Contains(string(text), strings.Trim(f.Code, " \t…")) {
			return path
		}
	}
	return f.File
}

// folderOf returns the folder of a game that was named on the command line, or "" for an address.
func folderOf(game string) string {
	switch info, err := os.Stat(game); {
	case err != nil:
		return ""
	case info.IsDir():
		return game
	}
	return filepath.Dir(game)
}
