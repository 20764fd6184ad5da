#!/bin/sh
# Makes sure that the browser tests have a browser, if that can be done without asking.
# The names are the ones that findChrome in chrome_test.go looks for.
set -eu

[ -z "${CHROME:-}" ] || exit 0
for name in chromium chromium-browser google-chrome google-chrome-stable chrome; do
	if command -v "$name" >/dev/null; then exit 0; fi
done
if [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
	echo "Installing Debian's chromium for the browser tests."
	apt-get update -qq
	DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium >/dev/null
fi
