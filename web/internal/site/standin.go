package site

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

const goApp = "github.com/maxence-charriere/go-app/v10"

// What this file says of go-app is true of one version, whose pkg/app has this digest.
const (
	expectedVersion = "v10.1.11"
	expectedDigest  = "a73ea393cc7f0c8e0e81b74a2a9f7e5ff96946654a288c224d90e5681985c520"
)

// go-app's package holds things that we never use, but whose start-up code the
// linker must keep: a web server with TLS, encrypted storage, and regular
// expressions for routes. Together they are 0.65 MB of every reader's download.
var unusedFiles = []string{"http.go", "static.go", "resource.go", "wasm.go", "crypto.go", "route.go"}

const unusedImport = `"github.com/google/uuid"`

// leftOutNames matches the exported functions that need those parts. The copy renames
// them, so that code that uses one fails to build and cannot panic in a reader's browser.
const leftOutNames = "Route|DeviceID|Encrypt|Decrypt|PersistWithEncryption|Broadcast|WithBroadcast"

// editedFiles are the ones that have unusedImport or leftOutNames.
var editedFiles = []string{"app.go", "context.go", "state.go"}

// standIn supplies what the rest of go-app refers to in the unused parts. Our addresses
// need no resolving, and our one route takes every path. The rest only panics, and can be
// reached only through leftOutNames.
const standIn = `package app

func clientResourceResolver(string) func(string) string { return func(s string) string { return s } }

type router struct{ only func() Composer }

func makeRouter() router { return router{} }

func (r *router) routeWithRegexp(pattern string, f func() Composer) {
	if pattern != ".*" || r.only != nil {
		panic("the slim go-app takes one route, for .*: see web/internal/site/standin.go")
	}
	r.only = f
}

func (r *router) createComponent(string) (Composer, bool) {
	if r.only == nil {
		return nil, false
	}
	return r.only(), true
}

const leftOut = "this part of go-app is left out of the module: see web/internal/site/standin.go"

func (r *router) route(string, func() Composer) { panic(leftOut) }

func encrypt(string, []byte) ([]byte, error) { panic(leftOut) }
func decrypt(string, []byte) ([]byte, error) { panic(leftOut) }

type noUUID struct{}

var uuid noUUID

func (noUUID) NewString() string { panic(leftOut) }
`

// explainLeftOut adds the cause to a compiler's error that comes of using one of leftOutNames.
func explainLeftOut(err error) error {
	undefined := regexp.MustCompile(`\.(` + leftOutNames + `) undefined|undefined: \w+\.(` + leftOutNames + `)\b`)
	if !undefined.MatchString(err.Error()) {
		return err
	}
	return fmt.Errorf("%wthe build leaves that part of go-app out: do without it, or put it back in web/internal/site/standin.go", err)
}

// checkExpected fails unless dir holds the pkg/app that the stand-in was written for. Every
// file counts, because any of them could begin to rely on a part that is left out.
func checkExpected(dir, version string) error {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	var sums []byte
	for _, entry := range entries {
		name := entry.Name()
		if !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			continue
		}
		content, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(content), name)
	}
	digest := fmt.Sprintf("%x", sha256.Sum256(sums))
	if digest == expectedDigest {
		return nil
	}
	return fmt.Errorf("the files of go-app %s in %s are not those of %s, which the build cuts down. "+
		"Check web/internal/site/standin.go against them, then set its expectedVersion, and its expectedDigest to %s",
		version, dir, expectedVersion, digest)
}
