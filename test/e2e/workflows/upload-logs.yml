name: Diagnostics as artifacts
on: push

jobs:
  test:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      max-parallel: 1
      matrix:
        failing: [ours, later]
    steps:
      - uses: actions/checkout@v5
      - uses: ./
        with:
          command: run
          inventory: passes.yml
          upload-logs: on-failure
          ssh-private-key: ${{ secrets.SSH_KEY }}
          known-hosts: ${{ vars.KNOWN_HOSTS }}
      - if: matrix.failing == 'ours'
        uses: ./
        with:
          command: run
          inventory: fails.yml
          ssh-private-key: ${{ secrets.SSH_KEY }}
          known-hosts: ${{ vars.KNOWN_HOSTS }}
      - run: 'false'
