// Package inject holds the script that goes into a game's page, and makes that page a lane.
//
// The script is a few ES modules. They are joined here, and not by a bundler, so that a
// command made by "go install" has them too. So an import takes one line, and no two
// modules may declare the same name.
package inject

import (
	"embed"
	"fmt"
	"regexp"
	"strings"
	"sync"

	"ticklab/sim/virtual"
)

//go:embed *.js
var modules embed.FS

var (
	importLine = regexp.MustCompile(`(?m)^import .* from "\./(.*)";$`)
	moduleWord = regexp.MustCompile(`(?m)^(import .*;$|export )`)
)

// Framed returns game.js, which a game includes in order to be played in ticklab's page.
func Framed() []byte { return []byte(join("framed.js", "")) }

// Headless returns a script to run before any of a page's own, and before [StartLane]. It is the
// same for every lane, so that a browser compiles it only once.
var Headless = sync.OnceValue(func() string {
	return join("lane.js", `define(window, "$ticklabStart", (setup, name) => {
  delete window.$ticklabStart;
  if (window.top === window) define(window, "ticklabLane", becomeLane(setup, name));
  else if (!setup.network) holdWritesOfFrame(true);
});`)
})

// StartLane returns a script that defines ticklabLane, a function that carries out an order.
// setup is a game.Setup, as JSON, and name is one that no other running copy has.
func StartLane(setup []byte, name string) string {
	return fmt.Sprintf("$ticklabStart(%s, %q);", setup, name)
}

// join returns a classic script of the clock, a module with all that it imports, and a last statement.
func join(entry, last string) string {
	parts, seen := []string{`(() => { "use strict";`, virtual.Script()}, map[string]bool{}
	var add func(name string)
	add = func(name string) {
		if seen[name] {
			return
		}
		seen[name] = true
		source, err := modules.ReadFile(name)
		if err != nil {
			panic(err) // a module imports one that is not there, which the test would have shown
		}
		text := strings.ReplaceAll(string(source), "\r\n", "\n")
		for _, match := range importLine.FindAllStringSubmatch(text, -1) {
			add(match[1])
		}
		parts = append(parts, moduleWord.ReplaceAllString(text, ""))
	}
	add(entry)
	return strings.Join(append(parts, last, "})();\n"), "\n")
}
