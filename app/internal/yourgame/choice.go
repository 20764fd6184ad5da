package yourgame

import (
	"errors"
	"net/url"
	"slices"
	"strings"

	"ticklab/sim/clock"
	"ticklab/sim/link"
	"ticklab/sim/setting"
	"ticklab/sim/webgame"
)

// The games that a link can name without an address.
const (
	sample = "sample"
	served = "served" // the one that "ticklab serve" was given
)

// choice is all that a link says of this room. It is written in the fragment, so that no
// server learns the address of an unfinished game:
//
//	#game=http://localhost:5173/&watch=player.x&a.load=50
type choice struct {
	game     string
	watches  []string
	machines link.Experiment
}

// readChoice reads a fragment. Its game is empty unless the fragment names one.
func readChoice(fragment string) (c choice, problems []string) {
	var machines link.Query
	if strings.HasPrefix(fragment, "game=") || strings.Contains(fragment, "&game=") {
		q, err := link.ParseQuery(fragment + "&") // or a last ")" would be taken for the end of a sentence
		if err != nil {
			problems = append(problems, err.Error())
		}
		for _, p := range q {
			switch p.Name {
			case "game":
				if c.game, err = readGame(p.Value); err != nil {
					problems = append(problems, err.Error())
				}
			case "watch":
				if err := c.addWatch(p.Value); err != nil {
					problems = append(problems, err.Error())
				}
			default:
				machines = append(machines, p)
			}
		}
	}
	var notices setting.Notices
	c.machines, notices = webgame.Machines(machines)
	return c, append(problems, notices.Strings()...)
}

// readGame checks the name or the address of a game.
func readGame(text string) (string, error) {
	text = strings.TrimSpace(text)
	if text == sample || text == served {
		return text, nil
	}
	if strings.HasPrefix(text, "localhost") || strings.HasPrefix(text, "127.0.0.1") {
		text = "http://" + text
	}
	address, err := url.Parse(text)
	if err != nil || address.Host == "" || address.User != nil || address.Scheme != "http" && address.Scheme != "https" {
		return "", errors.New(setting.Quote(text) + ` is not an address that begins with http:// or https://. For a file or a folder, run "ticklab serve" on it`)
	}
	return address.String(), nil
}

func (c *choice) addWatch(expression string) error {
	expression = strings.TrimSpace(expression)
	switch {
	case expression == "" || slices.Contains(c.watches, expression):
	case len(c.watches) >= webgame.MostWatches:
		return errors.New("there is no room for the watch " + setting.Quote(expression) + "; remove another first")
	default:
		c.watches = append(slices.Clip(c.watches), expression)
	}
	return nil
}

func (c choice) fragment() string {
	q := link.Query{}.And("game", c.game)
	for _, watch := range c.watches {
		q = q.And("watch", watch)
	}
	return append(q, c.machineQuery()...).String()
}

// machineQuery returns the settings of the machines, or none if they are the usual ones.
func (c choice) machineQuery() (q link.Query) {
	if usual, _ := webgame.Machines(nil); c.machines.Same(usual) {
		return nil
	}
	for _, lane := range append([]string{link.All}, c.machines.Lanes()...) {
		for _, s := range append(webgame.Settings(), clock.Noise, clock.Seed) {
			if c.machines.Owns(lane, s.Name) {
				q = append(q, link.Pair{Lane: lane, Name: s.Name, Value: c.machines.Get(lane, s.Name)})
			}
		}
	}
	if lanes := c.machines.Lanes(); !slices.Equal(lanes, link.Default().Lanes()) {
		for _, lane := range lanes { // only a lane's loop can say that there is such a lane
			q = append(q, link.Pair{Lane: lane, Name: link.Loop.Name, Value: link.Loop.Default})
		}
	}
	return q
}

// command returns the check that repeats a play without a page, for a POSIX shell.
func (c choice) command() string {
	quote := func(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }
	words := []string{"ticklab check --input", inputFile}
	for _, watch := range c.watches {
		words = append(words, "--watch", quote(watch))
	}
	if c.game == served || c.game == sample {
		words = append(words, "path/to/game")
	} else {
		words = append(words, quote(c.game))
	}
	if q := c.machineQuery(); q != nil {
		words = append(words, quote(q.String()))
	}
	return strings.Join(words, " ")
}
