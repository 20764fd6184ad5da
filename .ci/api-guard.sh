#!/bin/sh
# Compares the checkout's exported Go names with those of the release. See apiguard/main.go.
set -eu
release=49b8718842a2667d17cb950275e0429663e5114f

if ! git cat-file -e "$release^{commit}" 2>/dev/null; then
	echo "The API is compared with the release, commit $release, which this checkout does not have." >&2
	echo "In a shallow clone, run \"git fetch --unshallow\" (in GitHub Actions, check out with fetch-depth: 0)." >&2
	exit 1
fi
# The release stays unpacked in one place, so that Go's build cache can serve it.
unpacked=$(pwd)/.tools/release-$release
if [ ! -d "$unpacked" ]; then
	mkdir -p .tools
	draft=$(mktemp -d "$unpacked.XXXXXX")
	git archive "$release" | tar -x -C "$draft"
	mv "$draft" "$unpacked"
fi

export GOWORK=off
go -C .ci/apiguard test . # proves that the guard can fail
go -C .ci/apiguard run . "$unpacked" "$(pwd)"
