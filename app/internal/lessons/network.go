package lessons

import (
	"fmt"
	"time"

	"ticklab/sim/number"
)

// network is the lessons about two players, which follow those about one.
var network = []lesson{
	{
		slug: "prediction", title: "Every press comes late", topic: "Prediction and reconciliation",
		link:     "scene=duel&a.loop=fixed&b.loop=fixed&netcode=wait",
		intro:    "The server has the true game, and your screen draws only what it says. So each press takes a round trip of 200 ms to show. With prediction, your machine also moves you at once, and takes the server’s position when that comes.",
		question: "With prediction, what will B’s player do?",
		choices:  []string{"Move at once, and smoothly", "Move at once, then snap back", "Move just as late"},
		setting:  "netcode", value: "predict", watch: 5 * time.Second, judge: judgePrediction, explains: 1,
		why: "The server’s position is a round trip old, so taking it undoes your newest steps. The cure is to run the unconfirmed inputs again on top of it: try “Reconcile”.",
	},
	{
		slug: "lag-compensation", title: "A perfect shot that goes wide", topic: "Lag compensation",
		link:     "scene=duel&a.loop=fixed&b.loop=fixed&lag=300&compensate=off",
		intro:    "Your player shoots exactly where it sees the other. But that picture is old, and the server judges against the present, so every shot goes wide. With lag compensation, the server rewinds to what the shooter saw.",
		question: "With compensation, what will B’s shots do?",
		choices:  []string{"Still go wide", "Hit, and only in the open", "Hit, some behind the wall"},
		setting:  "compensate", value: "on", watch: 6 * time.Second, judge: judgeCompensation, explains: 2,
		why: "The lag has not gone: the other player now pays for it. By the time that they hear of a hit they have run on, and on their own screen they may be behind the wall.",
	},
	{
		slug: "rollback", title: "Two peers that keep stopping", topic: "Lockstep and rollback",
		link:     "scene=duel&a.loop=fixed&b.loop=fixed&netcode=lockstep",
		intro:    "There is no server. Both machines run the whole game, and under lockstep neither takes a step until it has the other’s input for it. Rollback does not wait: it guesses that the other’s keys have not changed.",
		question: "Some guesses will be wrong. What will B do?",
		choices:  []string{"Full speed, and still one game", "Full speed, but two games", "Keep stopping"},
		setting:  "netcode", value: "rollback", watch: 6 * time.Second, judge: judgeRollback, explains: 0,
		why: "When the true input comes, B goes back to that step and plays forward again, within one frame. That needs a fixed step: the same inputs must give the same game on both machines.",
	},
}

func judgePrediction(a, b lane) (int, string) {
	const quick, visible = 100, 3 // ms, and px
	atOnce, snaps := b.Scene["response"] < quick, b.Scene["snapback"] > visible
	return first(atOnce && !snaps, atOnce, true),
		fmt.Sprintf("B answered in %.0f\u00a0ms, and A in %.0f. B snapped back by up to %.0f\u00a0px.", b.Scene["response"], a.Scene["response"], b.Scene["snapback"])
}

func judgeCompensation(a, b lane) (int, string) {
	hits, covered := b.Scene["hits"], b.Scene["covered"]
	return first(share(hits, b.Scene["shots"]) < 0.5, covered == 0, true),
		fmt.Sprintf("B hit with %.0f of %.0f shots, and %.0f found them behind the wall. A hit with %.0f of %.0f.",
			hits, b.Scene["shots"], covered, a.Scene["hits"], a.Scene["shots"])
}

func judgeRollback(a, b lane) (int, string) {
	full, parted := alike(b.Scene["pace"], 1), b.Scene["desynced"]
	games := "never differed"
	if parted > 0 {
		games = "parted"
	}
	return first(full && parted == 0, full, true),
		fmt.Sprintf("B ran at %s speed, and A at %s. B played up to %.0f steps again at once, and its two games %s.",
			number.Percent(b.Scene["pace"]), number.Percent(a.Scene["pace"]), b.Scene["rollback"], games)
}
