# Tests the application in examples/shop on two instances, which end with the job. See docs/pull-request.md.
name: Test on EC2

on: pull_request

permissions:
  contents: read
  id-token: write

jobs:
  test:
    # A pull request from a fork cannot assume the role.
    if: github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - id: cluster
        uses: org/k8s-bootstrap@v1
        background: true # The cluster is built while the image is.
        with:
          role-to-assume: ${{ vars.AWS_ROLE }}
          upload-logs: on-failure
          inventory: |
            addons: all
            ec2: {region: eu-west-1, workers: {count: 1}}
      - run: docker build -t shop:ci .
      - wait: cluster
      - uses: org/k8s-bootstrap@v1 # With no inventory and no name: the cluster of this job.
        with: { command: deploy, images: 'shop:ci' }
      - run: helm install shop ./chart --wait
      - name: Test the application
        env:
          URL: http://${{ steps.cluster.outputs.app-address }}
        run: |
          curl --fail --silent --show-error --retry 5 --retry-all-errors "$URL/"
          curl --fail --silent --show-error "$URL/cgi-bin/visit"
