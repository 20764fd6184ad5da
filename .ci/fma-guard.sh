#!/bin/sh
# Fails if code that holds state compiles to a fused multiply-add, or uses drawing code,
# which may. sim/internal/samebits explains the rules. It is first tried on samples.
set -eu

guard() { go run ./sim/internal/samebits "$@"; }
samples=./sim/internal/samebits/testdata

seen=$(guard $samples/mistakes 2>&1) || true
for fault in 'multiply-add in .*\.Plain:' 'helpers_draw.go.* multiply-add in .*\.Inlined:' \
	'uses mix,' 'uses ease,' 'uses sway,' 'uses tilt,' 'uses Data,'; do
	if ! echo "$seen" | grep -q "$fault"; then
		echo "$seen" >&2
		echo "The guard did not report \"$fault\" in its own sample, so it proves nothing." >&2
		exit 1
	fi
done

guard $samples/sound ./sim/...
echo "Code that holds state has no fused multiply-add, and uses no drawing code."
