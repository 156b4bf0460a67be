# Tests the application in examples/shop on the runner itself: one node, no cloud account, and forks too.
# For GitHub's own runners, which are thrown away. See docs/pull-request.md.
name: Test on the runner

on: pull_request

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      # Not beside the next step, which restarts the containerd that Docker uses.
      - run: docker build -t shop:ci .
      - id: cluster
        uses: org/k8s-bootstrap@v1
        with:
          upload-logs: on-failure
          inventory: |
            hosts:
              control-plane: [{name: runner, connection: local}]
            addons: all
            images: [shop:ci]
            charts: [{name: shop, chart: ./chart}]
      - name: Test the application
        env:
          URL: http://${{ steps.cluster.outputs.app-address }}
        run: |
          curl --fail --silent --show-error --retry 5 --retry-all-errors "$URL/"
          curl --fail --silent --show-error "$URL/cgi-bin/visit"
