name: Join workers from later steps and jobs
on: push

jobs:
  build:
    runs-on: ubuntu-latest
    outputs:
      join-data: ${{ steps.sealed.outputs.join-data }}
    steps:
      - uses: actions/checkout@v5
      - id: cluster
        uses: ./
        with:
          inventory: cp1.yml
          ssh-private-key: ${{ secrets.SSH_KEY }}
          known-hosts: ${{ vars.KNOWN_HOSTS }}
      - uses: ./
        with:
          command: join
          inventory: w1.yml
          join-data: ${{ steps.cluster.outputs.join-data }}
          ssh-private-key: ${{ secrets.SSH_KEY }}
          known-hosts: ${{ vars.KNOWN_HOSTS }}
      - id: sealed
        uses: ./
        with:
          inventory: cp1.yml
          encryption-key: ${{ secrets.ENCRYPTION_KEY }}
          ssh-private-key: ${{ secrets.SSH_KEY }}
          known-hosts: ${{ vars.KNOWN_HOSTS }}
      - run: 'echo "seen: $PLAIN $SEALED"'
        env:
          PLAIN: ${{ steps.cluster.outputs.join-data }}
          SEALED: ${{ steps.sealed.outputs.join-data }}

  grow:
    needs: build
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: ./
        with:
          command: join
          inventory: w2.yml
          join-data: ${{ needs.build.outputs.join-data }}
          encryption-key: ${{ secrets.ENCRYPTION_KEY }}
          ssh-private-key: ${{ secrets.SSH_KEY }}
          known-hosts: ${{ vars.KNOWN_HOSTS }}
