package browser

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
)

const follower = `size(300, 150);
const gain = param("gain", {min: 1, max: 5, step: 1});
let presses = 0, was = false;
function update() {
  if (pointer.down && !was) presses += gain();
  was = pointer.down;
  watch("presses", presses); watch("x", pointer.x); watch("y", pointer.y);
}
function draw(g) { g.fillRect(0, 0, 300, 150) }`

func TestAScenesOwnSizeControlAndPointer(t *testing.T) {
	needCode(t)
	b := phone(t)
	b.visit(origin + "/" + codeLink("scene=code&loop=variable&param.gain=2", "scenecode", follower))
	b.press("Run this code")
	b.until(`document.querySelector(".draggable")`)
	const strip = 30
	b.check(fmt.Sprintf(`(p => Math.abs(p.clientHeight - %d - p.clientWidth / 2) < 2)(document.querySelector(".picture"))`, strip))
	down := eval[float64](b, fmt.Sprintf(`(1 - %d / document.querySelector(".picture").clientHeight) / 2`, strip))
	b.do(chromedp.TapXY(b.point(".picture", 0.25, down)))
	b.until(`(s => s.presses === 2 && Math.abs(s.x - 75) < 2 && Math.abs(s.y - 75) < 2)(ticklab.report().lanes[0].scene)`)

	b.choose(`.params input[type="text"]`, "5")
	b.click(".picture")
	b.until(`(s => s.presses === 7 && Math.abs(s.x - 150) < 2)(ticklab.report().lanes[0].scene)`)

	b.typeCode(`function update() { watch("plain", 1) }`)
	b.until(`ticklab.report().lanes[0].scene.plain === 1 && !document.querySelector(".pressable, .sized, .params")`)
}
