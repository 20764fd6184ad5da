//go:build !wasm

package native

import "modernc.org/libc"

// Code's dates are in UTC, as in the page, so that a run is the same on every machine. The
// translated C has its own copy of the environment, so the rest of the process keeps its zone.
func init() {
	tls := libc.NewTLS()
	defer tls.Close()
	if entry, err := libc.CString("TZ=UTC"); err == nil {
		libc.Xputenv(tls, entry) // which keeps the string
	}
}
