// Package npm holds the npm package's own files. The version in its package.json is the
// version of all of ticklab: the command and the site read it from here.
package npm

import (
	_ "embed"
	"encoding/json"
)

//go:embed package.json
var manifest []byte

// Version returns ticklab's version, such as "1.2.0".
func Version() string {
	var fields struct{ Version string }
	if err := json.Unmarshal(manifest, &fields); err != nil {
		panic(err) // package.json is damaged, which the command's test would have shown
	}
	return fields.Version
}
