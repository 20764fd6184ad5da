package browser

import "testing"

// A page that is known by its state is played without the wait for more files. So one that may still be loading must not be.
func TestInjectedStart(t *testing.T) {
	const loop, isKnown = "eachFrame(() => {});", `log((await play(1)).start !== "")`
	runInjected(t, []injectCase{
		{"a page that has settled is known", loop, isKnown, "true"},
		{"one that has not begun is not", "clearTimeout(1)", isKnown, "false"},
		{"nor one with a sound", loop + `new Audio("data:audio/wav,")`, isKnown, "false"},
		{"nor one with a worker", loop + `new Worker("data:text/javascript,")`, isKnown, "false"},
		{"nor one with a frame", loop + `document.body.append(document.createElement("iframe"))`, isKnown, "false"},
	})
}
