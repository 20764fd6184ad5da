//go:build site

package packed

import "embed"

//go:embed site
var site embed.FS

func init() { held = site }
