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
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        kubernetes: ['1.35', '1.36', '1.37']
    steps:
      - uses: actions/checkout@v5
      - uses: org/k8s-bootstrap@v1
        with:
          role-to-assume: ${{ vars.AWS_ROLE }}
          kubernetes-version: ${{ matrix.kubernetes }}
          inventory: |
            ec2:
              region: eu-west-1
              ttl: 1h
              workers: {count: 2, type: [m6i.large, m5.large], spot: true}
      - run: kubectl get nodes
