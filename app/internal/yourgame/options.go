package yourgame

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"ticklab/app/internal/html"
	"ticklab/sim"
	"ticklab/sim/check/game"
	"ticklab/sim/number"
)

// options are what a few games need to reach their play. They come only from the reader's own hand
// or command, and never from a link, since they run code and write to servers.
type options struct {
	Network bool     `json:"network"`
	Script  string   `json:"setup"`
	Texts   []string `json:"type"` // each TEXT@SECONDS
	From    float64  `json:"from"` // only as "ticklab serve" gives it; a link keeps this one

	typed []game.Input // of Texts
}

// resetOptions gives a new game its options: none, unless it is the one that "ticklab serve" was given.
func (r *room) resetOptions() {
	r.options = options{}
	if r.game == served {
		_ = json.Unmarshal([]byte(r.browser.servedOptions()), &r.options) // our own server wrote it
		_ = r.options.setTexts(r.options.Texts)                           // and has checked these
		r.from = cmp.Or(r.from, r.options.From)
	}
}

func (o *options) setTexts(texts []string) error {
	texts = slices.DeleteFunc(texts, func(text string) bool { return strings.TrimSpace(text) == "" })
	var typed []game.Input
	for _, text := range texts {
		inputs, err := game.ParseType(text)
		if err != nil {
			return errors.New("the text to type is not understood: " + err.Error())
		}
		typed = append(typed, inputs...)
	}
	slices.SortStableFunc(typed, func(a, b game.Input) int { return cmp.Compare(a.At, b.At) })
	o.Texts, o.typed = texts, typed
	return nil
}

// leastSeconds is how long a play with typed text lasts at least, so that it covers what the text leads to.
func (o *options) leastSeconds() float64 {
	const after = 2 // s
	if len(o.typed) == 0 {
		return 0
	}
	return max(o.typed[len(o.typed)-1].At+after, sim.DefaultSeconds)
}

func (r *room) optionsPanel() html.Node {
	network := html.Button(".switch", "network", func() {
		r.options.Network = !r.options.Network
		r.redo()
	})
	return html.El(".game-options",
		field("textarea", "game-setup", "Setup script", "Runs in each lane before the game, as in localStorage.level = 3.", r.options.Script, r.setScript),
		field("textarea", "game-type", "Text to type", "TEXT@SECONDS on each line, as in Ada@1. The play then starts again.",
			strings.Join(r.options.Texts, "\n"), r.setTexts),
		field("input", "game-from", "Compare from", "The second at which play begins, after any intro.", number.Exact(r.from), r.compareFrom),
		option("game-network", "Allow the network", "Lets the game write to servers and open sockets, from every lane and every play of the check.",
			network.ID("game-network").Attr("role", "switch").Aria("checked", strconv.FormatBool(r.options.Network))),
	)
}

func option(id, label, hint string, control html.Node) html.Node {
	return html.El(".game-option", html.Text("label", label).Attr("for", id), control, html.Text("p.hint", hint))
}

// field is an option that takes effect when the reader leaves it.
func field(tag, id, label, hint, value string, set func(text string)) html.Node {
	control := html.Text("textarea.game-code", value) // which is only its first value, so no redrawing wipes what is typed
	if tag == "input" {
		control = html.Value(html.El("input.game-code").Attr("type", "text"), value)
	}
	control = control.ID(id).Attr("autocapitalize", "off").Attr("spellcheck", "false")
	return option(id, label, hint, html.On(control, "change", id, func(ev app.Event) { set(html.Typed(ev)) }))
}

func (r *room) setScript(text string) {
	r.options.Script = text
	r.redo()
}

func (r *room) setTexts(text string) {
	if r.report(r.options.setTexts(strings.Split(text, "\n"))) {
		r.end()
		r.earlier = play{} // which holds the old text
		r.begin(r.options.typed, 0)
		r.checkAgain()
	}
}

func (r *room) compareFrom(text string) {
	if r.report(r.setFrom(strings.TrimSpace(text))) {
		r.showLink()
		r.checkAgain()
	}
}
