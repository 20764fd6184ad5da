//go:build unix

package crossbrowser

import (
	"fmt"
	"testing"

	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/script"
	"ticklab/sim/script/native"
)

// everyViewAsAFigure sees that each view draws something, or for the code view lists something.
func everyViewAsAFigure(t *testing.T, b browser, home string) {
	for _, view := range link.View.Options {
		b.visit(home + "/?embed=1&load=50&at=5&autoplay=0&sweeptime=1&view=" + view.Name)
		until(t, b, `window.ticklab && (document.querySelector(".listing") || [...document.querySelectorAll("ticklab-canvas")].some(({canvas, context}) =>
			canvas.width > 100 && canvas.height > 0 && context.getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean)))`)
	}
}

// takeOver has the full module take over from the small one in an element.
func takeOver(t *testing.T, b browser, element string) {
	hashes := ask[[]string](t, b, fmt.Sprintf(`const lab = %s, hash = async () => (await lab.getReport()).lanes[0].hash;
		await lab.pause();
		const before = await hash();
		await lab.set({view: "timeline"});
		return [before, await hash()]`, element))
	if hashes[0] != hashes[1] {
		t.Errorf("%s: the hash went from %s to %s", element, hashes[0], hashes[1])
	}
}

// yourCode runs the starter's loop, and sees the hash that the command gives.
func yourCode(t *testing.T, b browser, home string) {
	const query = "loop=code&load=50"
	b.visit(home + "/?" + query + "&until=1")
	until(t, b, `[...document.querySelectorAll("button")].find(e => e.textContent.trim() === "Run this code")?.click(),
		window.ticklab?.report().lanes[0].steps > 30 && document.querySelector("ticklab-editor")?.shadowRoot?.querySelector(".cm-content")`)
	e, _, err := script.Catalog(native.Engine{}).Parse(query)
	must(t, err)
	want, err := sim.SimulateExperiment(e, sim.Seconds(3))
	must(t, err)
	got := ask[sim.Report](t, b, fmt.Sprintf(`return ticklab.run(%q, {seconds: 3})`, query))
	if got.Lanes[0].Hash != want.Lanes[0].Hash || got.Lanes[0].Steps == 0 {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
}

// yourGame plays the sample game until its faults are found.
func yourGame(t *testing.T, b browser, home string) {
	b.visit(home + "/?v=1#game=sample")
	until(t, b, `[...document.querySelectorAll("button")].find(e => e.textContent.trim() === "Run it")?.click(),
		document.querySelector(".game-transport [aria-label=Pause]")?.click(),
		document.body.innerText.includes("It depends on the frame rate")`)
}
