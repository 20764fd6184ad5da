// Command apiguard fails if a program written against the release would no longer
// compile: an exported name outside internal/ has changed incompatibly, or its package
// has gone. It is a module of its own, so that ticklab does not depend on its tools.
//
// It uses apidiff as a library, because the apidiff command does not follow an alias
// into another package. The command rejects a type that has moved and left an alias
// behind, and misses a change to an internal type that an alias exports.
package main

import (
	"errors"
	"fmt"
	"go/types"
	"os"
	"slices"
	"strings"

	"golang.org/x/exp/apidiff"
	"golang.org/x/tools/go/packages"
)

func main() {
	if len(os.Args) != 3 {
		fail("usage: apiguard RELEASE-FOLDER CHECKOUT-FOLDER")
	}
	changes, err := breakingChanges(os.Args[1], os.Args[2])
	if err != nil {
		fail(err.Error())
	}
	if len(changes) > 0 {
		fail(strings.Join(changes, "\n") +
			"\nThese changes break programs written against the release. Keep each old name, as an alias or a wrapper.")
	}
	fmt.Println("The exported API is compatible with the release.")
}

func fail(message string) {
	fmt.Fprintln(os.Stderr, message)
	os.Exit(1)
}

// breakingChanges compares the modules in two folders.
func breakingChanges(releaseDir, checkoutDir string) ([]string, error) {
	release, releaseErr := load(releaseDir)
	checkout, checkoutErr := load(checkoutDir)
	if err := errors.Join(releaseErr, checkoutErr); err != nil {
		return nil, err
	}
	followAliases(release, checkout)
	var messages []string
	for _, change := range apidiff.ModuleChanges(release, checkout).Changes {
		if !change.Compatible {
			messages = append(messages, change.Message)
		}
	}
	return messages, nil
}

// load returns the packages that other modules can import from the module in a folder.
func load(dir string) (*apidiff.Module, error) {
	loaded, err := packages.Load(&packages.Config{
		Dir:  dir,
		Env:  append(os.Environ(), "GOWORK=off"),
		Mode: packages.NeedName | packages.NeedTypes | packages.NeedModule,
	}, "./...")
	if err != nil {
		return nil, err
	}
	module := &apidiff.Module{}
	for _, p := range loaded {
		if len(p.Errors) > 0 {
			return nil, fmt.Errorf("%s: %w", dir, p.Errors[0])
		}
		if p.Name != "main" && !internal(p.Types) {
			module.Path = p.Module.Path
			module.Packages = append(module.Packages, p.Types)
		}
	}
	if len(module.Packages) == 0 {
		return nil, fmt.Errorf("%s has no packages to compare", dir)
	}
	return module, nil
}

func internal(p *types.Package) bool {
	return p != nil && slices.Contains(strings.Split(p.Path(), "/"), "internal")
}

// followAliases gives each of the release's types, in both modules, the package and name by
// which the release exported it. apidiff then compares the types, wherever they are declared.
func followAliases(release, checkout *apidiff.Module) {
	scopes := map[string]*types.Scope{}
	for _, p := range checkout.Packages {
		scopes[p.Path()] = p.Scope()
	}
	for _, p := range release.Packages {
		for _, name := range p.Scope().Names() {
			released := p.Scope().Lookup(name)
			declared := declaration(released)
			if declared == nil || declared != released && !internal(declared.Pkg()) {
				continue // not a type, or a second name for one that is public elsewhere
			}
			rename(released)
			if scope, ok := scopes[p.Path()]; ok {
				rename(scope.Lookup(name))
			}
		}
	}
}

// declaration returns the declaration of the type that an exported name stands for, or nil.
func declaration(name types.Object) *types.TypeName {
	if _, isType := name.(*types.TypeName); !isType || !name.Exported() {
		return nil
	}
	if named, ok := types.Unalias(name.Type()).(*types.Named); ok {
		return named.Obj()
	}
	return nil
}

// rename gives a type the package and name of its alias.
func rename(alias types.Object) {
	declared := declaration(alias)
	if declared != nil && declared != alias {
		*declared = *types.NewTypeName(declared.Pos(), alias.Pkg(), alias.Name(), declared.Type())
	}
}
