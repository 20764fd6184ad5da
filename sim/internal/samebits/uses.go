package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"path/filepath"
	"slices"
)

// listed is a package as "go list" describes it.
type listed struct {
	ImportPath, Name, Dir, Export string
	GoFiles                       []string
	DepOnly                       bool
}

// usesOfDrawing finds where state code names a function or a variable of drawing code.
// A call that is not inlined leaves no fused instruction in the caller, and a sine
// leaves none in our code at all, so the listing cannot show these.
func usesOfDrawing(patterns []string) (faults []string, err error) {
	out, _, err := goForARM(append([]string{"list", "-deps", "-export", "-json"}, patterns...))
	if err != nil {
		return nil, err
	}
	files, exports := token.NewFileSet(), map[string]string{}
	open := func(path string) (io.ReadCloser, error) { return os.Open(exports[path]) }
	config := types.Config{Importer: importer.ForCompiler(files, "gc", open)}

	// Each package is listed after those that it imports.
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		var p listed
		if err := decoder.Decode(&p); err != nil {
			return nil, err
		}
		exports[p.ImportPath] = p.Export
		// A command holds no state of a run, and may write pictures.
		if p.DepOnly || p.Name == "main" {
			continue
		}
		uses, err := namesUsed(p, config, files)
		if err != nil {
			return nil, err
		}
		for name, object := range uses {
			used, declared := files.Position(name.Pos()), files.Position(object.Pos())
			if !drawingFile.MatchString(used.Filename) && drawingFile.MatchString(declared.Filename) && mayDiffer(object) {
				faults = append(faults, fmt.Sprintf("%s: state code uses %s, which is drawing code", used, object.Name()))
			}
		}
	}
	slices.Sort(faults)
	return faults, nil
}

// namesUsed returns what each name in a package refers to.
func namesUsed(p listed, config types.Config, files *token.FileSet) (map[*ast.Ident]types.Object, error) {
	var parsed []*ast.File
	for _, name := range p.GoFiles {
		file, err := parser.ParseFile(files, filepath.Join(p.Dir, name), nil, 0)
		if err != nil {
			return nil, err
		}
		parsed = append(parsed, file)
	}
	info := types.Info{Uses: map[*ast.Ident]types.Object{}}
	_, err := config.Check(p.ImportPath, files, parsed, &info)
	return info.Uses, err
}

// mayDiffer reports whether a part of drawing code can give its user a number that
// differs between processors. Types and constants cannot. Nor can a Draw that returns
// nothing, which is how a picture is asked for.
func mayDiffer(object types.Object) bool {
	switch o := object.(type) {
	case *types.Func:
		return o.Name() != "Draw" || o.Signature().Results().Len() > 0
	case *types.Var:
		return true
	default:
		return false
	}
}
