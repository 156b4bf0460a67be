# Builds small clusters on real EC2. It is off until the variable AWS_SMOKE_ROLE names a role as in docs/ec2.md,
# in an account that has the role for spot instances.
name: AWS smoke test

on:
  schedule:
    - cron: '29 4 * * 1'
  workflow_dispatch:

permissions:
  contents: read
  id-token: write

concurrency: aws-smoke

env:
  AWS_REGION: ${{ vars.AWS_SMOKE_REGION || 'us-east-1' }}

jobs:
  cluster:
    if: vars.AWS_SMOKE_ROLE != ''
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      max-parallel: 3
      matrix:
        image: [ubuntu-24.04, ubuntu-22.04, debian-12, debian-13, al2023, rocky-9, flatcar]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - id: cluster
        uses: ./
        with:
          role-to-assume: ${{ vars.AWS_SMOKE_ROLE }}
          inventory: |
            ec2:
              image: ${{ matrix.image }}
              ttl: 45m
              workers:
                - {name: amd, type: [t3.small, t3a.small], spot: true}
                - {name: arm, type: t4g.small}
      - name: A pod on one worker reaches a Service on the other
        run: |
          on() { printf '{"spec": {"nodeName": "%s"}}' "$1"; }
          image=registry.k8s.io/e2e-test-images/busybox:1.36.1-1
          kubectl run web --image "$image" --overrides "$(on amd-1)" --port 80 --expose -- httpd -f -h /etc
          kubectl wait pod/web --for condition=Ready --timeout 3m
          kubectl run client --image "$image" --overrides "$(on arm-1)" --restart OnFailure -- wget -T 5 -O - web/hostname
          kubectl wait pod/client --for 'jsonpath={.status.phase}=Succeeded' --timeout 3m
      - name: A later step logs in with the replaced host keys
        uses: ./
        with:
          command: status

  nothing-is-left:
    needs: cluster
    if: always() && vars.AWS_SMOKE_ROLE != ''
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - id: reap
        uses: ./
        with:
          role-to-assume: ${{ vars.AWS_SMOKE_ROLE }}
          command: reap
      - name: Reap found no cluster at all
        env:
          RECAP: ${{ steps.reap.outputs.recap }}
        run: test "$RECAP" = '{}'
