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
    name: npm run ${{ matrix.script }} on ${{ matrix.runner }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        include:
          - { script: test, runner: ubuntu-24.04 }
          - { script: test, runner: windows-latest }
          - { script: test, runner: macos-latest }
          - { script: 'test:package', runner: ubuntu-24.04 }
          - { script: 'test:install', runner: ubuntu-24.04 }
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      # `npm test` has to pass on Ubuntu as it comes, and the .deb brings an AppArmor profile.
      - name: Let an Electron from npm use Chromium's sandbox
        if: matrix.script == 'test:install'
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
