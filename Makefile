# ticklab needs Go and make. "make lint" also needs Node.js and npm.

PORT ?= 8080
# Property tests repeat from run to run; RAPID_SEED=0 picks a new seed.
export RAPID_SEED ?= 1
GOLANGCI_VERSION := v2.15.0
GOLANGCI := .tools/golangci-lint-$(GOLANGCI_VERSION)/golangci-lint
NODE_TOOLS := web/node_modules/.package-lock.json

.PHONY: run site test test-browsers lint lint-go lint-fma lint-web bench fuzz docs clean

run:
	@go run ./web/cmd/site -serve '$(PORT)'

site:
	go run ./web/cmd/site -out dist/site -url '$(URL)'

# The browser tests count real frames, so they run alone, after the rest.
test:
	go test $$(go list ./... | grep -v /web/browser)
	@sh web/browser/ensure-chromium.sh
	go test -count=1 -timeout 30m -v ./web/browser

# Needs Debian's firefox-esr, webkit2gtk-driver, xvfb and xauth, or their equivalents.
test-browsers:
	OTHER_BROWSERS=1 go test -count=1 -timeout 30m -v ./web/crossbrowser

lint: lint-go lint-fma lint-web

lint-go: $(GOLANGCI)
	$(GOLANGCI) run ./...
	GOOS=js GOARCH=wasm $(GOLANGCI) run ./app/... ./sim/... ./wasm/...

lint-fma:
	sh .ci/fma-guard.sh

lint-web: $(NODE_TOOLS)
	cd web && node_modules/.bin/biome ci --error-on-warnings . && node_modules/.bin/tsc -p .

bench:
	go test -run '^$$' -bench . -benchmem ./sim/...

fuzz:
	go test -run '^$$' -fuzz FuzzParse -fuzztime 60s ./sim/link
	go test -run '^$$' -fuzz FuzzUnpack -fuzztime 60s -fuzzminimizetime 10x ./sim/share

docs:
	go run ./sim/cmd/ticklab settings --markdown > docs/settings.md

clean:
	rm -rf dist

$(GOLANGCI):
	GOBIN='$(CURDIR)/$(dir $@)' go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_VERSION)

$(NODE_TOOLS): web/package-lock.json
	cd web && npm ci --no-audit --no-fund
