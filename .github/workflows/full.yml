name: Full test suite

on:
  schedule:
    - cron: '17 2 * * 0'
  workflow_dispatch:

permissions:
  contents: read

concurrency: full-${{ github.ref }}

jobs:
  test:
    runs-on: ubuntu-24.04
    # About twice what the suite takes on two cores.
    timeout-minutes: 330
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
          # The takeover tests run earlier releases, which they take from the history.
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - name: Load the modules that lab hosts cannot load for themselves
        run: sudo modprobe --all overlay br_netfilter vxlan
      - name: Let root's git read the runner's checkout
        run: sudo git config --system --add safe.directory '*'
      # With CI set, a lab that cannot run fails the tests instead of skipping them.
      - run: sudo env "PATH=$PATH" CI=true npm run test:full
