package yourgame

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"ticklab/app/internal/html"
)

func (r *room) view() html.Node {
	screen, key := r.chooser, "choose"
	switch {
	case r.session != nil:
		screen, key = r.bench, "play"
	case r.game != "":
		screen, key = r.consent, "ask"
	}
	notices := make([]html.Node, len(r.problems))
	for i, problem := range r.problems {
		notices[i] = notice(sentence(problem))
	}
	return html.El(".your-game", html.El("", notices...), html.Keyed(key, screen))
}

func notice(text string) html.Node {
	return html.Notice(html.Text("p", text).Attr("role", "alert"), nil)
}

// sentence writes an error as a sentence. One that begins with a setting's name keeps its case.
func sentence(text string) string {
	for _, word := range []string{"the", "this"} {
		if strings.HasPrefix(text, word) {
			text = "T" + text[1:]
		}
	}
	return strings.TrimSuffix(text, ".") + "."
}

// chooser shows the three ways in.
func (r *room) chooser() html.Node {
	way := func(title string, body ...html.Node) html.Node {
		return html.El("section.panel", append([]html.Node{html.Text("h3", title)}, body...)...)
	}
	open := func(text string) bool {
		game, err := readGame(text)
		if err != nil {
			r.problems = []string{err.Error()}
		} else {
			r.pick(game)
		}
		return false
	}
	return html.El(".game-start",
		html.Text("h2", "Is your game too fast on somebody's monitor?"),
		html.Text("p.hint", "Play it once. It runs unchanged at 30, 60 and 144 Hz side by side, and ticklab tells you what differs."),
		html.El(".game-row",
			html.Button(".primary", sample, func() { r.pick(sample) }, html.Icon("play"), html.Words("Try the sample game")),
			html.When(r.served != "", func() html.Node {
				return html.Button("", served, func() { r.pick(served) }, html.Words("Play the game that is being served"))
			}),
		),
		html.El(".game-ways",
			way("A game on your machine",
				html.Text("p", "Give ticklab its folder, or the address of its development server. The game needs no change."),
				html.Selectable(html.El("input.game-code").Attr("type", "text").Aria("label", "Command"), "ticklab serve path/to/game"),
			),
			way("A game at an address",
				html.Text("p", "Put this before its own scripts. It does nothing when the game is opened by itself."),
				html.Selectable(html.El("input.game-code").Attr("type", "text").Aria("label", "Script tag"), r.scriptTag()),
				entry("game-address", "The game's address", "http://localhost:5173/", "Open", open),
			),
		),
	)
}

// entry is a text field with a button. The field is emptied if submit returns true.
func entry(id, label, hint, action string, submit func(text string) bool) html.Node {
	field := html.El("input.game-code").ID(id).Attr("type", "text").Attr("placeholder", hint).Aria("label", label).
		Attr("autocomplete", "off").Attr("autocapitalize", "off").Attr("spellcheck", "false")
	form := html.El("form.game-row", field, html.Text("button", action).Attr("type", "submit"))
	return html.On(form, "submit", id, func(ev app.Event) {
		ev.PreventDefault()
		typed := app.Window().GetElementByID(id)
		if submit(typed.Get("value").String()) {
			typed.Set("value", "")
		}
	})
}

// consent shows what a link would run, and waits.
func (r *room) consent() html.Node {
	watches := make([]html.Node, len(r.watches))
	for i, watch := range r.watches {
		watches[i] = html.El("li", html.Text("code", watch))
	}
	return html.El(".game-start",
		html.Text("h2", "This link runs a game"),
		html.El("p", html.Text("code", r.title())),
		html.When(len(watches) > 0, func() html.Node {
			return html.El("", html.Text("p", "It also runs this JavaScript inside the game, to watch its numbers:"), html.El("ul", watches...))
		}),
		html.When(r.game != sample || len(watches) > 0, func() html.Node {
			return html.Text("p.hint", "Go on only if you trust whoever gave you the link.")
		}),
		html.El(".game-row",
			html.Button(".primary", "agree", r.restart, html.Icon("play"), html.Words("Run it")),
			r.another(),
		),
	)
}

func (r *room) title() string {
	if r.game == sample {
		return "Comet Run, the sample game"
	}
	return r.address()
}

func (r *room) another() html.Node {
	return html.Button(".quiet", "another", func() { r.pick("") }, html.Words("Another game"))
}

// fold is a button that shows or hides a panel.
func (r *room) fold(id, icon, label string) html.Node {
	toggle := func() { r.folds[id] = !r.folds[id] }
	return html.Opens(html.Button("", id, toggle, html.Icon(icon), html.Words(label)), id, r.folds[id])
}

func (r *room) folded(id string, view func() html.Node) html.Node {
	return html.Hidden(html.El(".panel", html.When(r.folds[id], view)).ID(id), !r.folds[id])
}
