package view

import (
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"
)

func TestAPressIsFollowedToTheServerAndBack(t *testing.T) {
	for _, query := range []string{"scene=duel&netcode=wait", "scene=wallhug&server=quakeworld", "scene=wallhug&server=dedicated"} {
		t.Run(query, func(t *testing.T) { followPress(t, query+"&loop=fixed&lag=300") })
	}
}

func followPress(t *testing.T, query string) {
	p := &Packets{Subject: played(t, query, 1200*time.Millisecond)}
	var ms []float64
	for _, figure := range regexp.MustCompile(`\d+`).FindAllString(p.Words(), -1) {
		x, _ := strconv.ParseFloat(figure, 64)
		ms = append(ms, x)
	}
	if len(ms) != 4 {
		t.Fatal(p.Words())
	}
	arrives, ticks, returns, shows := ms[0], ms[1], ms[2], ms[3]
	const frame = 17
	if arrives < 150 || arrives > 150+frame || ticks < arrives || ticks > arrives+50 || returns != ticks+150 || shows < returns || shows > returns+frame {
		t.Error(p.Words())
	}
	if got := texts(paint(p.Draw, 720, 260)); !strings.Contains(got, "moves after "+strconv.Itoa(int(shows))+" ms") {
		t.Errorf("the picture says %s, and the words %s", got, p.Words())
	}
}

func TestThePacketsAreDrawnForEveryNetworkWithoutAllocating(t *testing.T) {
	for query, want := range map[string]string{
		"":                                       noNetwork,
		"scene=wallhug":                          noNetwork,
		"scene=wallhug&server=dedicated&lag=100": "the server runs it|command|",
		"scene=duel&netcode=rollback":            "you|them|",
		"scene=duel&lag=0&loss=50":               "you|server|them|",
		"scene=duel&netcode=wait&loss=100":       "has not moved yet",
		"scene=duel&hz=1000&lag=1000&lagjitter=500&ticrate=0.001&span=60": "you|server|them|",
		"scene=duel&loop=fixed&spike=1500&span=0.05":                      "you|server|them|",
	} {
		p := &Packets{Subject: played(t, query, 3*time.Second)}
		l := paint(p.Draw, 320, 220)
		if !strings.Contains(texts(l), want) || wild(l) {
			t.Errorf("%s: wild %v, and the words %s", query, wild(l), texts(l))
		}
		if n := testing.AllocsPerRun(3, func() { l.Reset(); p.Draw(l, 320, 220) }); n > 0 {
			t.Errorf("%s: %v allocations", query, n)
		}
	}
}

func TestADuelThatIsCutOffClaimsNoDelayAndCountsItsQueue(t *testing.T) {
	got := texts(paint(played(t, "scene=duel&loop=fixed&loss=100", 12*time.Second).run.Draw, 900, 200))
	if strings.Contains(got, "ms late") || !strings.Contains(got, "512 unconfirmed inputs") {
		t.Error(got)
	}
}
