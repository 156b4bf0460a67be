# A cluster that is made afresh each night.
name: Nightly cluster

on:
  schedule:
    - cron: '17 3 * * *'
  workflow_dispatch:

permissions:
  id-token: write

concurrency: cluster-nightly

jobs:
  rebuild:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: org/k8s-bootstrap@v1
        with:
          role-to-assume: ${{ vars.AWS_ROLE }}
          command: rebuild
          ssh-private-key: ${{ secrets.CLUSTER_SSH_KEY }}
          inventory: |
            name: nightly
            ec2:
              region: eu-west-1
              ttl: 30h # so that it ends by itself if the schedule stops
              workers: {count: 2}
      - run: kubectl get nodes
