package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"unicode/utf8"

	"ticklab/sim/check/game"
	"ticklab/web/game/serve"
)

const hostingHelp = `  --type TEXT@SECONDS
                 type into the field that has the focus
  --from N       compare only from N seconds on
  --root DIR     the folder to serve, if the page loads files above its own
  --setup FILE   a script to run in each lane before the game, as to fill storage
  --network      let the game write to servers and open sockets, from every lane
`

// hosting holds the flags about a game that "check" and "serve" share.
type hosting struct {
	serve.Choices
	root  string
	typed []game.Input // of Choices.Type
}

func hostingFlags(flags *flag.FlagSet) *hosting {
	h := &hosting{}
	flags.StringVar(&h.root, "root", "", "")
	flags.BoolVar(&h.Network, "network", false, "")
	flags.Func("setup", "", func(name string) error {
		script, err := readSetup(name)
		h.Setup = script
		return err
	})
	flags.Func("type", "", func(text string) error {
		inputs, err := game.ParseType(text)
		h.Type, h.typed = append(h.Type, text), append(h.typed, inputs...)
		return err
	})
	flags.Func("from", "", func(text string) error {
		var ok bool
		if h.From, ok = parseAmount(text, "s"); !ok || h.From < 0 {
			return errors.New("want seconds, 0 or more")
		}
		return nil
	})
	return h
}

func readSetup(name string) (string, error) {
	const largest = 1 << 20
	file, err := os.Open(name)
	if err != nil {
		return "", err
	}
	defer file.Close()
	script, err := io.ReadAll(io.LimitReader(file, largest+1))
	switch {
	case err != nil:
		return "", err
	case len(script) > largest:
		return "", fmt.Errorf("it is larger than %d MB", largest>>20)
	case !utf8.Valid(script):
		return "", errors.New("it is not text in UTF-8: save it as that")
	}
	return string(bytes.TrimPrefix(script, []byte("\uFEFF"))), nil
}
