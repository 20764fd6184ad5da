package site

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestOneLineOfAPageMakesAnEntryPoint(t *testing.T) {
	s, files := &source{dir: filepath.Join(t.TempDir(), "static"), goRuntime: []byte(`alert("from Go")`)}, Files{}
	for name, content := range map[string]string{
		"page.html":                    "{{script `js/main.js`}}",
		"pages/shared.html":            "",
		"js/main.js":                   `import "go:wasm_exec"; import {used} from "./part.js"; import npm from "npm"; alert(used + npm)`,
		"js/part.js":                   `export const used = "from a part </script>", unused = "never imported"`,
		"../node_modules/npm/index.js": `export default "from npm"`,
	} {
		writeFile(t, filepath.Join(s.dir, name), content)
	}
	address := s.render(files, "page.html", nil)
	script := string(files[string(address)])
	must(t, s.err)
	for phrase, want := range map[string]bool{
		"from Go": true, "from a part": true, "from npm": true, `"use strict"`: true, "never imported": false,
		"</script": false, // an offline page holds the bundle in a script element
	} {
		if strings.Contains(script, phrase) != want {
			t.Errorf("presence of %q should be %v in %s", phrase, want, script)
		}
	}
}

func TestABrokenImportStopsTheBuildAndSaysWhere(t *testing.T) {
	for _, script := range []string{
		`import "./missing.js"`,
		`import {missing} from "./part.js"; missing()`,
		`import * as part from "./part.js"; part.missing()`,
	} {
		dir := t.TempDir()
		writeFile(t, filepath.Join(dir, "main.js"), script)
		writeFile(t, filepath.Join(dir, "part.js"), `export const present = 1`)
		if _, err := bundle(dir, "main.js", nil); err == nil || !strings.Contains(err.Error(), "main.js:1:") {
			t.Errorf("%s: got %v", script, err)
		}
	}
}
