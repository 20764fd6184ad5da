#!/bin/sh
# Uses what "make dist" made, outside the checkout, as somebody who downloaded it would.
set -eu
checkout=$(pwd)
dist=$(pwd)/dist
tools=$(pwd)/web/node_modules/.bin
work=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill "$server"; rm -rf "$work"' EXIT
cd "$work"

mkdir game
cat >game/index.html <<'HTML'
<!doctype html>
<canvas></canvas>
<script>
  let x = 0;
  requestAnimationFrame(function frame() {
    x++;
    requestAnimationFrame(frame);
  });
</script>
HTML

# get ADDRESS prints what a server on this machine answers, and fails unless that is a success.
get() {
	node -e 'fetch(process.argv[1]).then(async (r) => {
		process.exitCode = r.ok ? 0 : 1;
		process.stdout.write(Buffer.from(await r.arrayBuffer()));
	})' "$1"
}

# serves COMMAND requires it to print its address first, and to serve the whole site and the game.
serves() {
	rm -f said
	mkfifo said
	"$1" serve --port 0 game >said &
	server=$!
	exec 3<said
	read -r address <&3
	get "$address" >page.html
	module=$(sed -n 's/.*data-module="\([^"]*\)".*/\1/p' page.html)
	get "$address$module" >module.bin
	cmp module.bin "$dist/site/$module"
	get "${address}game.js" >lane.js
	grep -q createClock lane.js
	get "$(sed -n 's/.*name="ticklab-game" content="\([^"]*\)".*/\1/p' page.html)" | grep -qF "${address}game.js"
	kill "$server"
	wait "$server"
	server=
	exec 3<&-
}

# checks COMMAND requires it to find the game's fault.
checks() {
	status=0
	"$1" check --seconds 1 --json --watch x game >result.json || status=$?
	[ "$status" = 3 ]
	grep -q '"cause": "per-frame"' result.json
}

cp "$dist/ticklab" .
./ticklab run --json 'load=50' | grep -q '"steps": 598'
./ticklab render 'load=50' -o figure.svg
grep -q '<circle' figure.svg
grep -q '^golang.org/x/image v' "$dist/ticklab-NOTICES.txt"
grep -q '^github.com/chromedp/chromedp v' "$dist/ticklab-NOTICES.txt"
grep -q '^github.com/maxence-charriere/go-app/v10 v' "$dist/ticklab-NOTICES.txt"
serves ./ticklab
checks ./ticklab

# Both ways to install, from a clone that is then deleted.
git clone -q "file://$checkout" clone
(cd clone && GOBIN="$work/plain" go install ./sim/cmd/ticklab && GOBIN="$work/whole" make -s install)
rm -rf clone
serves whole/ticklab
checks plain/ticklab
plain/ticklab serve --port 0 2>&1 | grep -q 'make install'

tar -xzf "$dist/ticklab-site.tar.gz"
diff -r ticklab-site "$dist/site"

echo '{}' >package.json
platform=$(node -p 'process.platform + "-" + process.arch')
npm install --offline --no-audit --no-fund --silent "$dist"/ticklab-[0-9]*.tgz
node_modules/.bin/ticklab --version 2>&1 | grep -q 'is missing'
npm install --offline --no-audit --no-fund --silent "$dist/ticklab-$platform"-[0-9]*.tgz
grep -q '^github.com/chromedp/chromedp v' "node_modules/@ticklab/$platform/NOTICES.txt"

# A web developer has all of this machine's programs but Go's.
mkdir bin
for folder in $(echo "$PATH" | tr : ' '); do
	[ ! -d "$folder" ] || find "$folder/" -mindepth 1 -maxdepth 1 ! -name go ! -name gofmt -exec sh -c 'ln -s "$@" bin 2>/dev/null; true' sh {} +
done
whole_path=$PATH
PATH=$work/bin
if command -v go; then exit 1; fi
checks node_modules/.bin/ticklab
serves node_modules/.bin/ticklab
npx --offline ticklab site copied >/dev/null
diff -r copied "$dist/site"
PATH=$whole_path

diff -r node_modules/ticklab/site "$dist/site"
version="ticklab $(node -p 'require("./node_modules/ticklab/package.json").version')"
[ "$(./ticklab --version)" = "$version" ]
[ "$(plain/ticklab --version)" = "$version" ]
grep -qF "content=\"$version\"" "$dist/site/index.html"
grep -q 'The Go Authors' node_modules/ticklab/site/NOTICES.txt
node --input-type=module -e 'import "ticklab"' # as a site generator does on the server
cat >use.ts <<'TS'
import "ticklab";
const figure = document.createElement("tick-lab");
figure.getReport().then((report) => report.lanes[0].steps.toFixed());
// @ts-expect-error: there is no such method
figure.explode();
TS
cat >page.tsx <<'TS'
import "ticklab";
export const figure = <tick-lab src="?load=50" theme="dark" />;
// @ts-expect-error: there is no such theme
export const wrong = <tick-lab theme="pink" />;
TS
"$tools/tsc" --noEmit --strict --module preserve --jsx preserve use.ts page.tsx
echo "The command, both ways to install it, the site archive and the npm packages work outside the checkout."
