name: A cluster for one job
on: push

jobs:
  use-cluster:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - id: cluster
        uses: ./
        with:
          inventory: inventory.yml
          ssh-private-key: ${{ secrets.SSH_KEY }}
          known-hosts: ${{ vars.KNOWN_HOSTS }}
          cleanup: always

      - name: Use the cluster
        run: |
          echo "seen: node $(node --version)"
          kubectl get nodes --no-headers | awk '{print "seen:", $1, $2}'

      - name: Use the join outputs as a new node would
        env:
          ENDPOINT: ${{ steps.cluster.outputs.endpoint }}
          COMMAND: ${{ steps.cluster.outputs.join-command }}
          TOKEN: ${{ steps.cluster.outputs.join-token }}
          CA_HASH: ${{ steps.cluster.outputs.ca-cert-hash }}
        run: |
          kubectl get configmap kube-root-ca.crt -o 'jsonpath={.data.ca\.crt}' >ca.crt
          hash=$(openssl x509 -in ca.crt -pubkey -noout | openssl pkey -pubin -outform der | sha256sum)
          test "$CA_HASH" = "sha256:${hash%% *}"
          user=$(kubectl --kubeconfig /dev/null --server "https://$ENDPOINT" --certificate-authority ca.crt \
            --token "$TOKEN" auth whoami -o 'jsonpath={.status.userInfo.username}')
          echo "seen: user ${user%:*}"
          echo "seen: $COMMAND"
