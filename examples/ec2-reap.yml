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
      - uses: org/k8s-bootstrap@v1
        env:
          AWS_REGION: eu-west-1
        with:
          role-to-assume: ${{ vars.AWS_ROLE }}
          command: reap
          dry-run: ${{ inputs.dry-run }}
          comment: true
