# Removes what expired clusters and closed pull requests have left, in one region.
name: Reap clusters

on:
  schedule:
    - cron: '43 * * * *'
  workflow_dispatch:
    inputs:
      dry-run:
        description: Only list what would be removed
        type: boolean

permissions:
  id-token: write
  pull-requests: write

jobs:
  reap:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: aws-actions/configure-aws-credentials@v5
        with:
          role-to-assume: ${{ vars.AWS_ROLE }}
          aws-region: eu-west-1
      - uses: org/k8s-bootstrap@v1
        with:
          command: reap
          dry-run: ${{ inputs.dry-run }}
          comment: true
