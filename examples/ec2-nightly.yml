# Backs staging up and builds it afresh each night, with the application in examples/shop. See docs/staging.md.
name: Nightly staging

on:
  schedule:
    - cron: '17 3 * * *'
  workflow_dispatch:

permissions:
  contents: read
  id-token: write

concurrency: cluster-staging

jobs:
  rebuild:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: docker build -t shop:ci .

      - uses: org/k8s-bootstrap@v1
        with:
          command: backup
          if-no-cluster: skip # the first night
          backup-file: staging.backup
          encryption-key: ${{ secrets.BACKUP_KEY }}
          role-to-assume: ${{ vars.AWS_ROLE }}
          ssh-private-key: ${{ secrets.CLUSTER_SSH_KEY }}
          inventory: |
            name: staging
            ec2:
              region: eu-west-1
              ttl: 7d # from the latest rebuild, so that it ends by itself if the schedule stops
              address: eipalloc-0123456789abcdef0 # your Elastic IP
              allow: [203.0.113.0/24] # your team's addresses
              workers: {count: 2}
            rebuild: {keep-ca: true}
            addons: all
            charts: [{name: shop, chart: ./chart}]
            tasks:
              - name: Smoke test # the new cluster takes over only if this passes
                hosts: control-plane
                once: true
                retries: 10
                run: curl --fail --silent --show-error --noproxy '*' "http://$NODE_ADDRESS/"
      - uses: actions/upload-artifact@v6
        with:
          name: staging-backup
          path: staging.backup
          if-no-files-found: ignore
          retention-days: 14

      # Also when the backup has failed, since a broken cluster needs it most. The job is then still red.
      - if: ${{ !cancelled() }}
        uses: org/k8s-bootstrap@v1
        with:
          command: rebuild
          cluster-name: staging
          images: shop:ci
          upload-logs: on-failure
      - run: kubectl get nodes
