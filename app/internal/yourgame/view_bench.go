package yourgame

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"ticklab/app/internal/html"
	"ticklab/sim/number"
)

const lanesID = "game-lanes"

// bench is the room while a game is on screen.
func (r *room) bench() html.Node {
	return html.El(".game-bench",
		html.El(".game-top", r.live(r.head), r.another()),
		r.live(r.trouble),
		r.lanes(),
		r.transport(),
		r.folded("game-machines", r.machinePanel),
		r.folded("game-options", r.optionsPanel),
		r.folded("game-ci", r.ciPanel),
		html.El(".game-results",
			r.live(r.findings),
			html.El("section.panel",
				html.Text("h3", "Watches"),
				r.live(r.chartView),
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

func (r *room) trouble() html.Node {
	s := r.session
	switch err := s.live.Failure(); {
	case s.phase == stopped:
		return notice(s.problem)
	case err != nil:
		return notice(sentence(err.Error()))
	case s.ended():
		return notice("The game has left its page, or keeps reloading it. Restart or Replay loads it again.")
	case r.check.failure != nil && !r.check.outdated:
		return notice(sentence(r.check.failure.Error()))
	case s.late:
		return notice("ticklab's script tag is not the game's first, or is deferred. Scripts that ran before it may have kept the real clock.")
	}
	return html.Words("")
}

// lanes holds the slots that games.js fills with frames.
func (r *room) lanes() html.Node {
	lanes := r.machines.Lanes()
	nodes := make([]html.Node, len(lanes))
	for i, lane := range lanes {
		nodes[i] = html.El("section.game-lane.lane-"+lane,
			html.El(".game-lane-head", html.Text("span.badge", strings.ToUpper(lane)), html.Text("b", r.machineTitle(lane)),
				html.Text("span.lane-note", r.machineNote(lane))),
			html.El(".game-screen", html.El(".game-slot")),
		)
	}
	layout := "beside"
	if r.overlaid {
		layout = "over"
	}
	return html.El(".game-lanes", nodes...).ID(lanesID).Attr("tabindex", 0).Attr("role", "application").
		Attr("style", "--count:"+strconv.Itoa(len(lanes))).Attr("data-layout", layout).
		Aria("label", "The game. Keys go to every lane; Tab leaves it.")
}

func (r *room) transport() html.Node {
	icon, label := "pause", "Pause"
	if r.session.paused {
		icon, label = "play", "Play"
	}
	step := func() {
		r.session.step()
		r.wake()
	}
	var speeds []html.Node
	for _, speed := range []string{"1", "0.5", "0.25", "0.1"} {
		speeds = append(speeds, html.Text("option", speed+"×").Attr("value", speed))
	}
	speed := html.On(html.Value(html.El("select", speeds...), number.Exact(r.speed)).Aria("label", "Playback speed"), "change", "",
		func(ev app.Event) { r.speed = number.Value(html.Typed(ev)) })
	return html.El(".game-row.game-transport",
		html.IconButton(icon, label, r.togglePause),
		html.IconButton("step", "Single frame", step),
		html.IconButton("restart", "Restart", r.restart),
		speed,
		r.live(func() html.Node {
			inputs, _ := r.toReplay()
			button := html.Button("", "replay", func() {
				if inputs, _ := r.toReplay(); len(inputs) > 0 {
					r.replay()
				}
			}, html.Words("Replay"))
			return html.Disabled(button, len(inputs) == 0).Attr("title", "Load the game again, and repeat what was pressed")
		}),
		html.Pressed(html.Button("", "mute", func() { r.muted = !r.muted }, html.Words("Mute")), r.muted),
		html.Pressed(html.Button("", "overlay", func() { r.overlaid = !r.overlaid }, html.Words("Overlay")), r.overlaid).
			Attr("title", "Lay the lanes over each other"),
		html.El(".game-clock", r.live(r.clock)),
		r.fold("game-machines", "sliders", "Machines"),
		r.fold("game-options", "down", "Options"),
		r.fold("game-ci", "save", "Check in CI"),
	)
}

func (r *room) clock() html.Node {
	s := r.session
	doing := "Click a lane to play in all of them"
	switch {
	case s.hurrying() && s.hurryTo-s.wall > longestStep:
		doing = "Catching up to " + number.Fixed(s.hurryTo.Seconds(), 1) + " s"
	case s.live.Replaying(s.wall):
		doing = "Replaying; press a key to take over"
	}
	return html.El("p.hint", html.Text("b", number.Fixed(s.wall.Seconds(), 2)+" s"), html.Words(doing))
}
