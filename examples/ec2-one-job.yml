# A cluster for each Kubernetes version, which ends with its job. It needs no secret: see docs/ec2.md for the role.
name: Test on Kubernetes

on: pull_request

permissions:
  contents: read
  id-token: write

jobs:
  test:
    # A pull request from a fork cannot assume the role.
    if: github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-latest
    # Within the hour that the credentials last, as the post step needs them too.
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        kubernetes: ['1.35', '1.36', '1.37']
    steps:
      - uses: actions/checkout@v5
      - uses: aws-actions/configure-aws-credentials@v5
        with:
          role-to-assume: ${{ vars.AWS_ROLE }}
          aws-region: eu-west-1
      - uses: org/k8s-bootstrap@v1
        with:
          kubernetes-version: ${{ matrix.kubernetes }}
          inventory: |
            ec2:
              ttl: 1h
              workers: {count: 2, type: [m6i.large, m5.large], spot: true}
      - run: kubectl get nodes
