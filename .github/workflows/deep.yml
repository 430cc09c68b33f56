name: Deep tests

on:
  schedule:
    - cron: '23 4 * * 1'
  workflow_dispatch:
    inputs:
      seed:
        description: The seed of a run to repeat. Leave it empty for a random one.

permissions:
  contents: read

env:
  WAYFORK_NO_STAND_IN: '1'

jobs:
  deep:
    name: npm run test:deep
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - run: npm ci
      - run: npm run test:deep -- ${SEED:+--seed "$SEED"}
        env:
          SEED: ${{ inputs.seed }}
