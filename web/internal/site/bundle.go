package site

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// bundle joins an entry point and the ES modules that it imports into one classic script.
// Unlike a module script, that loads in a sandboxed frame from a host with no CORS header.
// entry is relative to dir. goRuntime is what `import "go:wasm_exec"` gives.
func bundle(dir, entry string, goRuntime []byte, adjust ...func(*api.BuildOptions)) ([]byte, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	options := api.BuildOptions{
		AbsWorkingDir: dir,
		EntryPoints:   []string{"./" + entry},
		Bundle:        true,
		Format:        api.FormatIIFE,
		Target:        api.ES2022,
		Plugins:       []api.Plugin{goRuntimePlugin(string(goRuntime))},
		// Modules are strict. Saying so here also keeps esbuild from reading any tsconfig.json above dir.
		TsconfigRaw: `{"compilerOptions": {"alwaysStrict": true}}`,

		MinifyWhitespace:  true,
		MinifyIdentifiers: true,
		MinifySyntax:      true,
	}
	for _, each := range adjust {
		each(&options)
	}
	result := api.Build(options)
	// A warning, such as an import that will always be undefined, stops the build too.
	problems := slices.Concat(result.Errors, result.Warnings)
	if len(problems) > 0 {
		return nil, errors.New(strings.Join(api.FormatMessages(problems, api.FormatMessagesOptions{}), ""))
	}
	return result.OutputFiles[0].Contents, nil
}

func goRuntimePlugin(script string) api.Plugin {
	return api.Plugin{Name: "go", Setup: func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: `^go:wasm_exec$`}, func(api.OnResolveArgs) (api.OnResolveResult, error) {
			return api.OnResolveResult{Namespace: "go", Path: "wasm_exec"}, nil
		})
		build.OnLoad(api.OnLoadOptions{Namespace: "go", Filter: `.`}, func(api.OnLoadArgs) (api.OnLoadResult, error) {
			return api.OnLoadResult{Contents: &script}, nil
		})
	}}
}
