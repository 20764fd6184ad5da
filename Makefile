# ticklab needs Go and make. Your code, "make lint" and "make dist" also need Node.js and npm.

PORT ?= 8080
# The commit that "make bench" compares with, and a pattern for the benchmarks that it runs.
BASE ?= HEAD
BENCH ?= .
# Property tests repeat from run to run; RAPID_SEED=0 picks a new seed.
export RAPID_SEED ?= 1
GOLANGCI_VERSION := v2.15.0
GOLANGCI := .tools/golangci-lint-$(GOLANGCI_VERSION)/golangci-lint
PACKED := web/internal/packed/site
NODE_TOOLS := web/node_modules/.package-lock.json
CODE_TYPES := web/code/node_modules/.package-lock.json

.PHONY: run site install pack-site dist dist-all test test-quick test-browsers test-recipes test-arch soak lint lint-go lint-fma lint-web bench fuzz verdicts docs clean

run:
	@go run ./web/cmd/site -serve '$(PORT)' -game '$(GAME)'

site:
	go run ./web/cmd/site -out dist/site -url '$(URL)'

# With the tag "site", the command holds what this writes.
pack-site: site
	rm -rf $(PACKED)
	cp -R dist/site $(PACKED)

install: pack-site
	go install -trimpath -tags site ./sim/cmd/ticklab
	@echo "Installed $$(go list -f '{{.Target}}' ./sim/cmd/ticklab). Try: ticklab serve"

dist: pack-site
	rm -rf dist/pack dist/ticklab*
	CGO_ENABLED=0 go build -trimpath -tags site -o dist/ticklab ./sim/cmd/ticklab
	go run ./web/cmd/site -command-notices dist/ticklab-NOTICES.txt
	cat dist/site/NOTICES.txt >>dist/ticklab-NOTICES.txt
	mkdir -p dist/pack
	cp -R dist/site dist/pack/ticklab-site
	tar -czf dist/ticklab-site.tar.gz -C dist/pack ticklab-site
	node web/npm/pack.mjs $(PLATFORMS)

# Each other platform takes minutes to compile, so CI leaves this out.
dist-all: PLATFORMS := --all
dist-all: dist

# Tests that need npm packages skip without them, so they are fetched if there is npm.
TEST_TOOLS := $(if $(shell command -v npm),$(NODE_TOOLS))
NO_BROWSER = $$(go list ./... | grep -v -e /web/browser -e /web/crossbrowser)

# Under -short, tests take smaller samples, and those that compile other programs skip.
# The tests' heaps are so small that Go would otherwise spend much of its time collecting garbage.
test-quick: $(TEST_TOOLS)
	GOGC=400 go test -short $(NO_BROWSER)

# The browser tests count real frames, so they run alone, after the rest.
test: $(TEST_TOOLS)
	go test $(NO_BROWSER)
	@sh web/browser/ensure-chromium.sh
	go test -count=1 -timeout 40m -p 1 -v ./web/browser/...

# Needs Debian's firefox-esr, webkit2gtk-driver, xvfb and xauth, or their equivalents.
test-browsers:
	OTHER_BROWSERS=1 go test -count=1 -timeout 30m -v ./web/crossbrowser

# Follows the npm package's recipes in VitePress, Astro and Docusaurus, which it installs.
test-recipes: dist
	TARBALL=$$(ls "$(CURDIR)"/dist/ticklab-[0-9]*.tgz) go test -count=1 -timeout 30m -v -run TestRecipes ./web/browser

PINNED := -count=1 -run TestStoredLinks ./sim
test-arch:
	GOARCH=amd64 GOAMD64=v1 go test $(PINNED)
	GOARCH=amd64 GOAMD64=v3 go test $(PINNED)
	GOARCH=arm64 go test -exec qemu-aarch64 $(PINNED)
	GOOS=js GOARCH=wasm go test -exec "$$(go env GOROOT)/lib/wasm/go_js_wasm_exec" $(PINNED)

soak:
	SOAK=30m go test -count=1 -timeout 40m -v -run TestNothingLeaks ./web/browser

lint: lint-go lint-fma lint-web

# The second pass is for what the browser modules hold.
lint-go: $(GOLANGCI)
	$(GOLANGCI) run ./...
	GOOS=js GOARCH=wasm $(GOLANGCI) run --tests=false $$(GOOS=js GOARCH=wasm go list -deps -f '{{.Dir}}' ./wasm/... | grep '^$(CURDIR)/')

lint-fma:
	sh .ci/fma-guard.sh

lint-web: $(NODE_TOOLS) $(CODE_TYPES)
	cd web && node_modules/.bin/biome ci --error-on-warnings . && node_modules/.bin/tsc -p . && node_modules/.bin/tsc -p code

# It ends with a table of the targets.
bench: $(NODE_TOOLS)
	@git rev-parse --quiet --verify '$(BASE)^{commit}' >/dev/null || { echo 'BASE=$(BASE) is not a commit of this checkout.' >&2; exit 1; }
	go test -run '^$$' -bench '$(BENCH)' -benchtime 200ms -benchmem ./sim/...
	go test -run '^$$' -bench '$(BENCH)' -benchtime 5x ./web/game/rewrite ./web/game/inject
	@sh web/browser/ensure-chromium.sh
	go test -run '^$$' -bench '$(BENCH)' -benchtime 1x -timeout 30m ./web/browser/games -base '$(BASE)'
	go test -run '^$$' -bench '$(BENCH)' -benchtime 1x -timeout 30m ./web/browser -base '$(BASE)'

fuzz:
	go test -run '^$$' -fuzz FuzzParse -fuzztime 60s ./sim/link
	go test -run '^$$' -fuzz FuzzUnpack -fuzztime 60s -fuzzminimizetime 10x ./sim/share
	go test -run '^$$' -fuzz FuzzRead -fuzztime 60s -fuzzminimizetime 1x ./sim/capture
	go test -run '^$$' -fuzz FuzzScript -fuzztime 60s -fuzzminimizetime 10x ./web/game/rewrite

# Checks 500 loops, 500 scenes and 44 games whose right verdicts are known. It takes about fifteen minutes of one processor.
verdicts:
	go test -count=1 -timeout 2h -v -run 'TestVerdictsOn(Loops|Scenes)' ./sim/check/specimen -specimens 500
	go test -count=1 -timeout 2h -v -run TestVerdictsOnGames ./web/browser/games -specimens 44

docs:
	go run ./sim/cmd/ticklab settings --markdown > docs/settings.md
	go run ./sim/cmd/ticklab render 'load=50&at=10&until=14&repeat=1' -o docs/ticklab.gif

clean:
	rm -rf dist $(PACKED)

$(GOLANGCI):
	GOBIN='$(CURDIR)/$(dir $@)' go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_VERSION)

$(NODE_TOOLS): web/package-lock.json
	cd web && npm ci --no-audit --no-fund

$(CODE_TYPES): web/code/package-lock.json
	cd web/code && npm ci --ignore-scripts --no-audit --no-fund
