package games

import (
	"os"
	"strings"
	"testing"

	"ticklab/sim/check"
)

// Each page holds one small game, which has a fault if its address ends in "faulty".
func TestGamesOnRealEngines(t *testing.T) {
	server := developmentServer(t)
	for _, c := range []struct {
		name, pkg, page string
		watch           string // if empty, the game reports its own or is judged by its pictures
		key             string
		faults          string
	}{
		{"Phaser, 2D", "phaser", "phaser.html?", "player.x", "ArrowRight@0.4:9", "per-frame"},
		{"Phaser, WebGL", "phaser", "phaser.html?webgl&", "player.x", "ArrowRight@0.4:9", "per-frame"},
		{"PixiJS, WebGL", "pixi.js", "pixi.html?", "", "", "per-frame"},
		{"three.js, WebGL", "three", "three.html?", "", "", "per-frame"},
		{"p5.js, 2D", "p5", "p5.html?", "x", "ArrowRight@0.2:9", "per-frame"},
		{"Matter.js, 2D", "matter-js", "matter.html?", "ball.position.x", "", "frame-locked"},
		{"kontra, 2D", "kontra", "kontra.html?", "", "ArrowRight@0.2:9", "per-frame"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if _, err := os.Stat("../../node_modules/" + c.pkg); err != nil {
				skipOutsideCI(t, err)
			}
			p := play{game: server + "/engines/" + c.page, seconds: 2.5, watches: strings.Fields(c.watch), keys: strings.Fields(c.key)}
			if result := p.result(t); result.Verdict != check.Same || result.Failed() {
				t.Errorf("sound: %+v", result)
			}
			p.game += "faulty"
			if result := p.result(t); result.Verdict != check.Differs || !result.Has(c.faults) {
				t.Errorf("faulty: want %s, got %+v", c.faults, result)
			}
		})
	}
}
