name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
        with:
          # The released commits are built from the history, to play against.
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
          cache-dependency-path: '**/package-lock.json'
      - name: Let Electron's sandbox use user namespaces
        if: runner.os == 'Linux'
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm ci
      - run: npm run lint
      - name: Test, with Electron's own download
        if: github.event_name == 'pull_request'
        run: npm test && npm run test:installed
        shell: bash
      - if: github.event_name == 'push' && runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v2
      - name: Get the other browsers and Nodes
        if: github.event_name == 'push' && runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends webkit2gtk-driver wine wine64
          npm run fetch:runtimes
      - name: Test, with the wider repetitions too
        if: github.event_name == 'push'
        run: npm run test:all
      - name: Build the installers
        run: npm run dist
        env:
          # There is no certificate to sign them with.
          CSC_IDENTITY_AUTO_DISCOVERY: 'false'
      - uses: actions/upload-artifact@v4
        with:
          name: battleship-${{ runner.os }}
          if-no-files-found: error
          path: |
            release/*.AppImage
            release/*.deb
            release/*.dmg
            release/*.exe
