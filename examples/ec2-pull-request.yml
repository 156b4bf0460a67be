# A cluster for each pull request, kept across pushes and removed when it closes.
# No workflow runs for one that is closed with a merge conflict, so use ec2-reap.yml too.
name: Preview cluster

on:
  pull_request:
    types: [opened, reopened, synchronize, closed]

permissions:
  contents: read
  id-token: write
  pull-requests: write

concurrency: cluster-pr-${{ github.event.pull_request.number }}

jobs:
  cluster:
    # A pull request from a fork gets neither the role nor the key.
    if: github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: org/k8s-bootstrap@v1
        with:
          role-to-assume: ${{ vars.AWS_ROLE }}
          command: ${{ github.event.action == 'closed' && 'down' || 'up' }}
          cluster-name: pr-${{ github.event.pull_request.number }}
          ssh-private-key: ${{ secrets.CLUSTER_SSH_KEY }}
          comment: true
          inventory: |
            ec2:
              region: eu-west-1
              ttl: 3d # from the latest push
              workers: {count: 2}
      - if: github.event.action != 'closed'
        run: kubectl get nodes
