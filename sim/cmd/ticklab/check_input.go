package main

import (
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"ticklab/sim/check/game"
)

func readRecording(name string) (recording game.Recording, err error) {
	file, err := os.Open(name)
	if err != nil {
		return recording, err
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, game.MaxRecording+1))
	if err == nil {
		recording, err = game.ReadRecording(content)
	}
	if err != nil {
		return recording, fmt.Errorf("%q: %w", name, err)
	}
	return recording, nil
}

// saveInput keeps what self-play pressed as a file for --input, and returns its path. The file goes in the
// user's cache, named for its content, so that it can never replace a file of the game or of the user.
func saveInput(recording game.Recording) (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	content := recording.File()
	sum := sha256.Sum256(content)
	path := filepath.Join(cache, "ticklab", fmt.Sprintf("input-%x.json", sum[:4]))
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return "", err
	}
	if err := os.WriteFile(path, content, 0o644); err != nil {
		return "", err
	}
	return path, nil
}
