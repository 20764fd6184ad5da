package browser

import (
	"fmt"
	"testing"
)

func TestAFiguresKeyOpensWithoutHidingItsButtons(t *testing.T) {
	const (
		painted = `[...document.querySelectorAll(".legend .plot")].filter(({context: c}) =>
			c.canvas.width && c.getImageData(0, 0, c.canvas.width, c.canvas.height).data.some(Boolean)).length`
		reachable = `["#play", ".legend-button"].map(s => document.querySelector(s)).every(e =>
			(box => e.contains(document.elementFromPoint(box.x + 9, box.y + 9)))(e.getBoundingClientRect()))`
		belowPicture = `document.querySelector("#play").getBoundingClientRect().top >= document.querySelector(".picture").getBoundingClientRect().bottom`
	)
	b := newTab(t)
	home := probedSite(t)
	const query = "?scene=race&loop=fixed&show=picture&autoplay=0"
	b.host(home, `<div style="width:320px"><tick-lab src="`+query+`" sandbox="allow-scripts"></tick-lab></div>`+
		`<iframe style="position:fixed;top:0;left:340px" width="320" height="170" src="`+home+query+`&embed=1"></iframe>`)
	b.eventually(`count("ready") === 2`)
	b.eventually(`await hasItsHeight(labs()[0])`)
	closed := eval[int](b, `labs()[0].offsetHeight`)
	for _, frame := range []string{"tick-lab", "iframe"} {
		inside := func(script string) string {
			return fmt.Sprintf("await inside(document.querySelector(%q), %q)", frame, script)
		}
		b.check(inside(belowPicture))
		b.check(inside(`(document.querySelector(".legend-button").click(), true)`))
		b.eventually(inside(painted) + " === 3")
		b.eventually(inside(reachable))
	}
	b.eventually(fmt.Sprintf(`labs()[0].offsetHeight > %d + 3 * 32 && await hasItsHeight(labs()[0])`, closed))
	b.check(`document.activeElement === document.body`)
}
