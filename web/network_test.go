package web_test

import (
	"maps"
	"math"
	"slices"
	"testing"
)

func TestTheNetworkArticlesClaimsHold(t *testing.T) {
	a := readArticle(t, "network.html")
	after := func(figure, phrase string) map[string]float64 { return a.after(30, figure, phrase)[0].Scene }
	near := func(got, want, within float64) bool { return math.Abs(got-want) <= within }
	const playerWidth = 24 // px

	quickTick, slowTick := after("press", "200 ms of it"), after("press", "A slower tick")
	short, long := after("predict", "100 ms"), after("predict", "400 ms")
	reconciled := after("reconcile", "More lag")
	latest, blended := after("buffer", "draw each snapshot as it comes"), after("buffer", "keep one in hand")
	starved := func(phrase string) float64 { return a.after(600, "loss", phrase)[0].Scene["starved"] }
	present, rewound := after("aim", "Judged against the present"), after("aim", "lag compensation")
	open, covered := after("cover", "little lag"), after("cover", "a lot")
	overloaded := after("overload", "one takes 200")
	delayed := after("lockstep", "Six steps")
	parted, agreed := after("desync", "variable dt"), after("desync", "a fixed step")
	guessing, stuttering := after("rollback", "200 ms"), after("rollback", "500 ms")

	for claim, holds := range map[string]bool{
		"a near server answers quickly":      after("dumb", "the server next door")["response"] < 60,
		"a far one does not":                 after("dumb", "to another continent")["response"] > 300,
		"you wait about 240 ms":              near(quickTick["response"], 240, 10),
		"a tick adds half its length":        near(slowTick["response"]-quickTick["response"], (200-50)/2, 15),
		"prediction moves you at once":       long["response"] < 17,
		"and snaps back half your width":     near(short["snapback"], playerWidth/2, 2),
		"or four times that":                 near(long["snapback"], 4*short["snapback"], 2),
		"reconciliation never snaps back":    reconciled["snapback"] == 0 && reconciled["response"] < 17,
		"the latest snapshot stands still":   latest["starved"] > 0.99,
		"a buffer glides, and is older":      blended["starved"] == 0 && blended["behind"] > latest["behind"],
		"frozen for a fifth of the time":     near(starved("one snapshot in hand"), 0.2, 0.02),
		"less than once in a hundred":        starved("three") < 0.01,
		"a perfect aim misses every time":    present["shots"] > 20 && present["hits"] == 0,
		"every compensated shot hits":        rewound["shots"] > 20 && rewound["hits"] == rewound["shots"],
		"hit in the open":                    open["hits"] > 20 && open["covered"] == 0,
		"hit behind the wall":                covered["covered"] > 10,
		"three dozen inputs leave together":  near(after("burst", "a stall of 600 ms")["burst"], 36, 1),
		"a clamp sends six":                  after("burst", "A clamp of 100 ms")["burst"] == 6,
		"a server keeps time":                near(after("overload", "a tick takes 30 ms")["pace"], 1, 0.01),
		"or halves both players' speed":      near(overloaded["pace"], 0.5, 0.01) && near(overloaded["theirPace"], 0.5, 0.01),
		"one step in seven":                  near(after("lockstep", "as it stands")["pace"], 1.0/7, 0.002),
		"full speed, and over 100 ms late":   delayed["pace"] == 1 && delayed["response"] > 100,
		"at 60 fps all is well":              after("slow", "60 frames a second")["theirPace"] == 1,
		"at 30 the other runs at half speed": near(after("slow", "drops to 30")["theirPace"], 0.5, 0.01),
		"variable dt parts the games":        parted["desynced"] > 0.95*parted["pace"]*30*60,
		"a fixed step does not":              agreed["desynced"] == 0 && agreed["pace"] > 0.95,
		"four steps are replayed":            guessing["rollback"] == 4 && guessing["pace"] == 1,
		"rollback stutters at its limit":     stuttering["pace"] < 0.7 && stuttering["rollback"] <= 8,
	} {
		if !holds {
			t.Errorf("untrue: %s", claim)
		}
	}
	if len(a.untried) > 0 {
		t.Errorf("no claim tries %v", slices.Sorted(maps.Keys(a.untried)))
	}
}

// networkVerdicts has a pattern for the verdict that follows each phrase.
var networkVerdicts = map[string]string{
	"dumb: the server next door":             `✓ answers in [2-5]\d ms`,
	"dumb: to another continent":             `✕ answers 3\d\d ms late`,
	"press: 200 ms of it":                    `✕ answers 2[2-6]\d ms late`,
	"press: A slower tick":                   `✕ answers [2-4]\d\d ms late`,
	"predict: 100 ms":                        `✕ snaps back 1\d px`,
	"predict: 400 ms":                        `✕ snaps back 4\d px`,
	"reconcile: More lag":                    `✓ answers in 1?\d ms`,
	"buffer: draw each snapshot as it comes": `✕ they teleport`,
	"buffer: keep one in hand":               `✓ answers in`,
	"loss: one snapshot in hand":             `✕ they teleport`,
	"loss: three":                            `✓ answers in`,
	"aim: Judged against the present":        `✕ \d of \d shots missed`,
	"aim: lag compensation":                  `✓ answers in`,
	"cover: little lag":                      `✓ answers in`,
	"cover: a lot":                           `✓ hits behind cover`,
	"burst: a stall of 600 ms":               `✕ a burst of 3\d inputs`,
	"burst: A clamp of 100 ms":               `✓`,
	"overload: a tick takes 30 ms":           `✓ answers in`,
	"overload: one takes 200":                `✕ both slowed to 50%`,
	"lockstep: as it stands":                 `✕ both slowed to 1\d%`,
	"lockstep: Six steps":                    `✕ answers 1\d\d ms late`,
	"slow: 60 frames a second":               `✓ answers in`,
	"slow: drops to 30":                      `✕ both slowed to 50%`,
	"desync: variable dt":                    `✕ desync at`,
	"desync: a fixed step":                   `✓ answers in`,
	"rollback: 200 ms":                       `✓ answers in`,
	"rollback: 500 ms":                       `✕ both slowed to`,
}
