# Upgrades the packages of every host each Sunday, or of none.
name: Weekly patching

on:
  schedule:
    - cron: '23 4 * * 0'
  workflow_dispatch:

permissions: {}

concurrency: cluster-production

env:
  INVENTORY: |
    name: production
    ssh: {user: admin}
    hosts:
      control-plane: [10.0.0.3]
      workers: ['10.0.0.[4:9]']
    patch:
      serial: 25%
      tasks:
        - run: |
            apt-get update
            apt-get -y --with-new-pkgs -o Dpkg::Options::=--force-confold upgrade
          env: {DEBIAN_FRONTEND: noninteractive}
      verify:
        - run: systemctl is-active containerd kubelet

jobs:
  patch:
    runs-on: self-hosted # one that can reach the hosts, and is none of them
    steps:
      - uses: org/k8s-bootstrap@v1
        with:
          command: patch
          inventory: ${{ env.INVENTORY }}
          ssh-private-key: ${{ secrets.SSH_KEY }}
          known-hosts: ${{ vars.KNOWN_HOSTS }}

  # A job of its own, so that it also runs when the first one's runner was lost. With nothing open it does nothing.
  finish:
    needs: patch
    if: always() && needs.patch.result != 'success'
    runs-on: self-hosted
    steps:
      - uses: org/k8s-bootstrap@v1
        with:
          command: rollback
          inventory: ${{ env.INVENTORY }}
          ssh-private-key: ${{ secrets.SSH_KEY }}
          known-hosts: ${{ vars.KNOWN_HOSTS }}
