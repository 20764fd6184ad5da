# Runs every check, and publishes the site from main if they pass.
# In the repository's settings, set Pages to deploy from GitHub Actions.
name: Pages

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages-${{ github.ref }}

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    container:
      # .ci/run installs Debian's packages, as root.
      image: golang:1.26-bookworm
      # Docker's 64 MB of shared memory is too little for a browser, and --init reaps its processes.
      options: --shm-size 2g --init
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      # The checkout belongs to another user than the container's, so git would refuse it.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run

  publish:
    needs: test
    if: github.event_name != 'pull_request'
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-go@v6
        with:
          # The newest patch release. go.mod names only the oldest that will do.
          go-version: "1.26.x"
          check-latest: true
      - id: pages
        uses: actions/configure-pages@v6
      - run: make site URL="$SITE"
        env:
          SITE: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site
      - id: deploy
        uses: actions/deploy-pages@v5
