package yourgame

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"ticklab/app/internal/host"
	"ticklab/app/internal/html"
	"ticklab/sim/check"
	"ticklab/sim/number"
	"ticklab/sim/webgame"
)

const lanesID = "game-lanes"

// bench is the room while a game is on screen.
func (r *room) bench() html.Node {
	return html.El(".game-bench",
		html.El(".game-head", r.live(r.verdict), html.Text("span.hint", r.title()), r.another()),
		r.live(r.trouble),
		r.lanes(),
		r.transport(),
		r.folded("game-machines", r.machinePanel),
		r.folded("game-ci", r.ciPanel),
		html.El(".game-results",
			r.live(r.findings),
			html.El("section.panel",
				html.Text("h3", "Watches"),
				r.live(r.watchTable),
				entry("game-watch", "An expression to watch", "player.x", "Watch", func(text string) bool {
					r.watch(text)
					return len(r.problems) == 0
				}),
				r.live(r.offers),
			),
		),
	)
}

// live is a part that follows the session. It may be drawn once more after that has ended.
func (r *room) live(view func() html.Node) html.Node {
	return r.page.Live(func() html.Node {
		return html.El("", html.When(r.session != nil, view))
	})
}

func (r *room) verdict() html.Node {
	s := r.session
	icon, text, verdict := "info", "Not known yet", s.trial.Result().Verdict
	switch {
	case verdict == check.Differs:
		icon, text = "cross", "It depends on the frame rate"
	case s.phase == stopped:
		text = "The game has stopped"
	case s.phase < playing:
		text = "Loading the game"
	case verdict == check.Same:
		icon, text = "tick", "The same on every machine, so far"
	}
	return html.El("h2.game-verdict."+string(verdict), html.Icon(icon), html.Text("span", text).Attr("role", "status"))
}

func (r *room) trouble() html.Node {
	s := r.session
	switch err := s.trial.Failure(); {
	case s.phase == stopped:
		return notice(s.problem)
	case err != nil:
		return notice(sentence(err.Error()))
	case s.ended():
		return notice("The game has reloaded or left its page, as a development server makes it do after an edit. Restart or Replay loads it again.")
	case s.late:
		return notice("ticklab's script tag is not the game's first, or is deferred. Scripts that ran before it may have kept the real clock.")
	}
	return html.Words("")
}

// lanes holds the slots that games.js fills with frames. The twin's lies hidden behind the last lane's.
func (r *room) lanes() html.Node {
	lanes := r.machines.Lanes()
	nodes := make([]html.Node, len(lanes))
	for i, lane := range lanes {
		nodes[i] = html.El("section.game-lane.lane-"+lane,
			html.El(".game-lane-head", html.Text("span.badge", strings.ToUpper(lane)), html.Text("b", r.machineTitle(lane)),
				html.Text("span.lane-note", r.machineNote(lane))),
			html.El(".game-screen",
				html.El(".game-slot"),
				html.When(i == len(lanes)-1, func() html.Node { return html.El(".game-slot.twin").Aria("hidden", "true") }),
			),
		)
	}
	return html.El(".game-lanes", nodes...).ID(lanesID).Attr("tabindex", 0).Attr("role", "application").
		Attr("data-count", strconv.Itoa(len(lanes))).Aria("label", "The game. Keys go to every lane; Tab leaves it.")
}

func (r *room) transport() html.Node {
	icon, label := "pause", "Pause"
	if r.session.paused {
		icon, label = "play", "Play"
	}
	command := func(do func(*session)) func() {
		return func() {
			do(r.session)
			r.wake()
		}
	}
	toggle := command(func(s *session) { s.paused, s.hurryTo = !s.paused, 0 })
	var speeds []html.Node
	for _, speed := range []string{"1", "0.5", "0.25", "0.1"} {
		speeds = append(speeds, html.Text("option", speed+"×").Attr("value", speed))
	}
	speed := html.On(html.Value(html.El("select", speeds...), number.Exact(r.speed)).Aria("label", "Playback speed"), "change", "",
		func(ev app.Event) { r.speed = number.Value(html.Typed(ev)) })
	return html.El(".game-row.game-transport",
		html.IconButton(icon, label, toggle),
		html.IconButton("step", "Single frame", command((*session).step)),
		html.IconButton("restart", "Restart", r.restart),
		speed,
		r.live(func() html.Node {
			button := html.Button("", "replay", func() {
				if len(r.recording().Inputs) > 0 {
					r.replay()
				}
			}, html.Words("Replay"))
			return html.Disabled(button, len(r.recording().Inputs) == 0).Attr("title", "Load the game again, and repeat what you pressed")
		}),
		html.Pressed(html.Button("", "mute", func() { r.muted = !r.muted }, html.Words("Mute")), r.muted),
		html.El(".game-clock", r.live(r.clock)),
		r.fold("game-machines", "sliders", "Machines"),
		r.fold("game-ci", "save", "Check in CI"),
	)
}

func (r *room) clock() html.Node {
	s := r.session
	doing := "Click a lane to play in all of them"
	switch {
	case s.hurrying() && s.hurryTo-s.wall > longestStep:
		doing = "Catching up to " + number.Fixed(s.hurryTo.Seconds(), 1) + " s"
	case s.trial.Replaying(s.wall):
		doing = "Replaying; press a key to take over"
	}
	return html.El("p.hint", html.Text("b", number.Fixed(s.wall.Seconds(), 2)+" s"), html.Words(doing))
}

func (r *room) ciPanel() html.Node {
	save := func() {
		recording := r.recording()
		if len(recording.Inputs) == 0 {
			recording = webgame.Recording{Inputs: []webgame.Input{}, Seconds: r.session.wall.Seconds()}
		}
		host.Save(inputFile, "application/json", recording.File())
	}
	return html.El(".game-ci",
		html.Text("p", "Save what you pressed, and this command repeats it without a window. Its status is 3 if the game depends on the frame rate."),
		html.El(".game-row",
			html.Button("", "save", save, html.Icon("save"), html.Words("Save input")),
			html.Selectable(html.El("input.game-code").Attr("type", "text").Aria("label", "Command"), r.command()),
		),
	)
}
