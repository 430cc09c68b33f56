name: Test and build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

env:
  WAYFORK_NO_STAND_IN: '1'

jobs:
  test:
    name: npm run ${{ matrix.script }}
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        script: [test, 'test:package', 'test:install']
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      # The .deb brings its own AppArmor profile, which its test should show to be enough.
      - name: Let an Electron from npm use Chromium's sandbox
        if: matrix.script != 'test:package'
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm ci
      - run: npm run ${{ matrix.script }}

  package:
    name: Build for ${{ matrix.platform }}
    needs: test
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        include:
          - { platform: linux, runner: ubuntu-24.04 }
          - { platform: windows, runner: windows-latest }
          - { platform: macos, runner: macos-latest }
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - run: npm ci
      - run: npm run dist
        env:
          # The signature is ad hoc, so a pull request has no certificate to expose.
          CSC_FOR_PULL_REQUEST: 'true'
      - uses: actions/upload-artifact@v4
        with:
          name: wayfork-${{ matrix.platform }}
          path: |
            release/*.deb
            release/*.AppImage
            release/*.exe
            release/*.dmg
          if-no-files-found: error
          compression-level: 0
