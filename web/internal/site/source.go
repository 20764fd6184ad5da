package site

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"html/template"
	"io/fs"
	"os"
	"strconv"

	"github.com/evanw/esbuild/pkg/api"

	"ticklab/app/figure"
	"ticklab/web/npm"
)

// source reads the site's hand-written files. It gathers errors, so that its
// caller need check only once.
type source struct {
	dir       string
	goRuntime []byte // Go's wasm_exec.js
	err       error
}

// read joins the files that match some patterns.
func (s *source) read(patterns ...string) (joined []byte) {
	root := os.DirFS(s.dir)
	for _, pattern := range patterns {
		names, _ := fs.Glob(root, pattern)
		if len(names) == 0 {
			s.err = errors.Join(s.err, fmt.Errorf("%s has no %s", s.dir, pattern))
		}
		for _, name := range names {
			content, err := fs.ReadFile(root, name)
			joined, s.err = append(joined, content...), errors.Join(s.err, err)
		}
	}
	return joined
}

// script returns the bundle of an entry point, with the constants that scripts take from Go.
func (s *source) script(entry string) []byte {
	limits, limitsErr := json.Marshal(figure.Limits())
	content, err := bundle(s.dir, entry, s.goRuntime, func(options *api.BuildOptions) {
		options.Define = map[string]string{"FIGURE_LIMITS": string(limits), "TICKLAB_VERSION": strconv.Quote(npm.Version())}
	})
	s.err = errors.Join(s.err, limitsErr, err)
	return content
}

// minify drops a style sheet's comments and spaces, which a host that does not compress would send.
func (s *source) minify(css []byte) []byte {
	result := api.Transform(string(css), api.TransformOptions{Loader: api.LoaderCSS, MinifyWhitespace: true})
	for _, message := range api.FormatMessages(result.Errors, api.FormatMessagesOptions{}) {
		s.err = errors.Join(s.err, errors.New(message))
	}
	return result.Code
}

// render fills in a page. In it, {{script `js/boot.js`}} bundles an entry point, adds the
// bundle to files, and gives its address. It may use the templates of pages/shared.html.
func (s *source) render(files Files, name string, data any) []byte {
	var out bytes.Buffer
	script := func(entry string) string { return files.add(".js", s.script(entry)) }
	page, err := template.New(name).Funcs(template.FuncMap{"script": script}).Parse(string(s.read(name, "pages/shared.html")))
	if err == nil {
		err = page.Execute(&out, data)
	}
	s.err = errors.Join(s.err, err)
	return out.Bytes()
}
