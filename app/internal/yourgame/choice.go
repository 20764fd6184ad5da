package yourgame

import (
	"cmp"
	"errors"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"ticklab/sim/check"
	"ticklab/sim/check/game"
	"ticklab/sim/link"
	"ticklab/sim/number"
	"ticklab/sim/setting"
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
	from     float64 // wall seconds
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
			case "from":
				if err := c.setFrom(p.Value); err != nil {
					problems = append(problems, err.Error())
				}
			default:
				machines = append(machines, p)
			}
		}
	}
	var notices setting.Notices
	c.machines, notices = game.Machines(machines)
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
	case len(c.watches) >= game.MostWatches:
		return errors.New("there is no room for the watch " + setting.Quote(expression) + "; remove another first")
	default:
		c.watches = append(slices.Clip(c.watches), expression)
	}
	return nil
}

// setFrom sets the wall time from which the lanes are compared.
func (c *choice) setFrom(text string) error {
	from, unit, ok := number.Parse(cmp.Or(text, "0"), number.Plain)
	if !ok || from < 0 || from >= check.MaxSeconds || unit != "" && unit != "s" {
		return errors.New("the time to compare from must be 0 seconds or more, and below " + strconv.Itoa(check.MaxSeconds))
	}
	c.from = from
	return nil
}

func (c choice) fragment() string {
	q := link.Query{}.And("game", c.game)
	for _, watch := range c.watches {
		q = q.And("watch", watch)
	}
	if c.from > 0 {
		q = q.And("from", number.Exact(c.from))
	}
	return append(q, game.MachineQuery(c.machines)...).String()
}

// path returns the game as the command names it.
func (c choice) path() string {
	if c.game == served || c.game == sample {
		return "path/to/game"
	}
	return c.game
}
