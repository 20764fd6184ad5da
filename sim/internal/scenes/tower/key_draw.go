package tower

import (
	"ticklab/sim/display"
	"ticklab/sim/internal/scenes/art"
	"ticklab/sim/scene"
)

func (t *tower) Key(k *display.Key, c scene.Conditions) {
	r := road{start: art.MidX, end: art.MidX, y: display.SwatchHeight + 2, scale: 0.5}
	drawTower(k.Add("The tower. Its range, the gold circle, only just reaches the road"), r, 1)
	art.Standing(k, 1.3, "A monster on its way to the village").Monster(display.Solid, 1)
	drawBolt(k.Add("The tower saw a monster in range, and killed it"), road{start: art.MidX, end: art.MidX, y: 30, scale: 0.8}, 2, 0.3)
	if !t.swept {
		s := art.Standing(k, 1.1, "A monster that one step carried past the range")
		s.Monster(display.Alarm, 1)
		art.Failure(s.List, art.MidX, 5)
		s = art.Standing(k, 0.5, "The village burns when monsters get past")
		drawVillage(s.List, road{end: 4, y: 28, scale: 0.62}, 1)
		s.Moved(-36, 24).Flame(0)
	}
	if art.Roomy(c.View) || c.Compared && !t.swept {
		l := k.Add("A mark for each monster of a wave: a dot if killed, a pale one if still to come")
		drawFate(l, 21, art.MidY, display.Lane, 1)
		drawFate(l, 32, art.MidY, display.Lane, 1)
		drawFate(l, 43, art.MidY, display.Muted, 0.3)
		if !t.swept {
			art.KeyFailure(k, "In that row, a monster that got past")
		}
	}
	if c.Compared && !t.swept {
		l := k.Add("A monster that died in only one of two games. The other game’s row is grey")
		disputePen(l)
		l.Rect(art.MidX-5, 2, 10, fatesHeight)
		art.Failure(l, art.MidX, 9)
		drawFate(l, art.MidX, 22, display.Muted, 1)
		ghost := art.Standing(k, 1.3, "A monster that died here, and walks on in the other game")
		art.GhostPen(ghost.List)
		ghost.MonsterOutline()
	}
}
