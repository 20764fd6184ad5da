#!/bin/sh
# Uses what "make dist" made, outside the checkout, as somebody who downloaded it would.
set -eu
dist=$(pwd)/dist
tools=$(pwd)/web/node_modules/.bin
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

cp "$dist/ticklab" .
./ticklab run --json 'load=50' | grep -q '"steps": 598'
./ticklab render 'load=50' -o figure.svg
grep -q '<circle' figure.svg
grep -q '^golang.org/x/image v' "$dist/ticklab-NOTICES.txt"

tar -xzf "$dist/ticklab-site.tar.gz"
diff -r ticklab-site "$dist/site"

echo '{}' >package.json
npm install --offline --no-audit --no-fund --silent "$dist"/ticklab-[0-9]*.tgz
diff -r node_modules/ticklab/site "$dist/site"
grep -q 'The Go Authors' node_modules/ticklab/site/NOTICES.txt
node --input-type=module -e 'import "ticklab"' # as a site generator does on the server
cat >use.ts <<'TS'
import "ticklab";
const figure = document.createElement("tick-lab");
figure.getReport().then((report) => report.lanes[0].steps.toFixed());
// @ts-expect-error: there is no such method
figure.explode();
TS
"$tools/tsc" --noEmit --strict --module preserve use.ts
echo "The command, the site archive and the npm package work outside the checkout."
