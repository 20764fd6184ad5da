#!/bin/sh
# Fails if code that holds state compiles to a fused multiply-add. Go fuses x*y+z on
# arm64 and amd64 v3 but not in wasm, and the results differ in the last bit. Writing
# float64(x*y)+z prevents it. Code that only draws may fuse.
set -eu

fused() {
	listing=$(GOOS=linux GOARCH=arm64 go build -gcflags=-S -o /dev/null "$@" 2>&1) || {
		echo "$listing" | tail -n 20 >&2
		return 1
	}
	echo "$listing" | grep -E 'FN?M(ADD|SUB)[DS]' | grep -vE '_draw\.go:|/sim/(display|picture)/|/pkg/mod/|/src/image/' || true
}

sample=$(fused ./sim/internal/exact/testdata/fused)
if [ -z "$sample" ]; then
	echo "The guard did not see the fused multiply in its own sample, so it proves nothing." >&2
	exit 1
fi
found=$(fused ./sim/...)
if [ -n "$found" ]; then
	echo "$found"
	echo "Fused multiply-add in code that holds state: wrap each product in float64()." >&2
	exit 1
fi
echo "No fused multiply-add in code that holds state."
