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
      - uses: aws-actions/configure-aws-credentials@v5
        with:
          role-to-assume: ${{ vars.AWS_ROLE }}
          aws-region: eu-west-1
      - uses: org/k8s-bootstrap@v1
        with:
          command: rebuild
          ssh-private-key: ${{ secrets.CLUSTER_SSH_KEY }}
          inventory: |
            name: nightly
            ec2:
              ttl: 30h # so that it ends by itself if the schedule stops
              workers: {count: 2}
      - run: kubectl get nodes
