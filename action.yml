# Written by `npm run reference` from src/commands and src/report/outputs.ts.
name: k8s-bootstrap
description: Turn an inventory into a kubeadm cluster, on EC2 or on SSH hosts, in one workflow step
branding:
  icon: server
  color: blue
inputs:
  command:
    description: What to do. One of `up`, `plan`, `validate`, `deploy`, `join`, `status`, `list`, `logs`, `kubeconfig`, `grants`, `revoke`, `patch`, `upgrade`, `renew`, `rollback`, `run`, `backup`, `restore`, `remove`, `down`, `rebuild`, `reap`, `tunnel`, `ssh`.
    default: up
  inventory:
    description: 'A spec or Ansible inventory: path or text. A later step of the job needs none, nor do `list` and `reap`, nor `status` and `down` of a named EC2 cluster.'
  cluster-name:
    description: Overrides the spec's `name`.
  kubernetes-version:
    description: Overrides `kubernetes.version`. Quote it, as YAML reads 1.40 as 1.4.
  ttl:
    description: Overrides `ec2.ttl`. It is how long an EC2 cluster may live, such as `3d` or `never`.
  ssh-private-key:
    description: "The login key's text: OpenSSH, PEM or PKCS#8. An EC2 cluster that ends with its job needs none, as one is made for it."
  ssh-passphrase:
    description: The key's passphrase.
  ssh-password:
    description: The login password, unless the inventory has one. A bastion never gets it.
  sudo-password:
    description: The password for sudo.
  vault-password:
    description: Ansible Vault passwords, one per line.
  docker-config:
    description: "Registry logins, as Docker's `config.json`: path or text. They are for the nodes' pulls, mirrors and OCI charts."
  known-hosts:
    description: 'A known_hosts file: path or text. Launched instances need none.'
  role-to-assume:
    description: An IAM role's ARN, assumed through OIDC. It is renewed as needed, in the post step too.
  cleanup:
    description: Whether to remove the cluster when the job ends. One of `always`, `on-success`, `never`, or `auto`, which removes an EC2 cluster whose name was generated. It applies only to a cluster that this step created.
    default: auto
  on-failure:
    description: '`keep` leaves a failed run as it is, instead of undoing it.'
    default: rollback
  logs-dir:
    description: 'Where diagnostics go. Default: a temporary folder. `logs` writes them, and so does any other command that fails.'
  upload-logs:
    description: "Uploads diagnostics as an artifact: `never`, `on-failure` or `always`. They are collected before any rollback or cleanup. It holds for the job's later steps on that cluster too."
    default: never
  timeout-minutes:
    description: 'The time limit: 30 by default, but none for `patch`, `upgrade`, `renew`, `rollback` and `ssh`. Undoing a failed run gets time of its own.'
  export-kubeconfig:
    description: Sets `KUBECONFIG` for later steps.
    default: 'true'
  comment:
    description: Keeps one pull request comment up to date.
    default: 'false'
  github-token:
    description: A token for pull requests. `reap` reads which ones are closed. `comment` needs it too.
    default: ${{ github.token }}
  job-status:
    description: 'Leave it unset. It tells the post step how the job ended, for `cleanup: on-success` and the diagnostics.'
    default: ${{ job.status }}
  limit:
    description: The hosts to act on, as a pattern. A blank one is refused.
    default: all
  join-ttl:
    description: The join token's lifetime. `0` makes no token.
    default: 1h
  encryption-key:
    description: A long random secret that encrypts backups and join data. The join data can then pass between jobs.
  images:
    description: "More images to load, one per line: Docker names or archives. They are added to the spec's."
  join-data:
    description: The output of that name.
  user:
    description: Who gets access (default `guest`), or loses it. `revoke` also takes a grant's id, or `all`.
  access:
    description: '`view` (no Secrets), `edit` or `admin`.'
    default: view
  valid-for:
    description: 'How long access lasts: `10m` to `365d`.'
    default: 8h
  namespace:
    description: Limits access to these namespaces, comma-separated. A blank one is refused.
    default: all
  backup-file:
    description: The backup to write or read.
  if-no-cluster:
    description: '`skip` succeeds when there is no cluster to back up. One that does not answer still fails.'
    default: fail
  dry-run:
    description: Only lists what would be removed.
outputs:
  kubeconfig:
    description: The kubeconfig's path (mode 0600). It works from the runner, with TLS verified. It is the admin's, or the one that `kubeconfig` wrote.
  cluster-name:
    description: The name, given or generated.
  kubernetes-version:
    description: The exact version running.
  endpoint:
    description: The `host:port` that nodes join through.
  join-command:
    description: A worker's `kubeadm join` command.
  join-token:
    description: That command's token. Masked.
  ca-cert-hash:
    description: The CA's `sha256:` hash.
  join-data:
    description: All that `join` needs. Masked, or with `encryption-key` encrypted instead.
  control-plane-ips:
    description: The control planes' addresses, comma-separated.
  worker-ips:
    description: The workers' addresses, comma-separated.
  nodes:
    description: 'JSON: `[{name, roles, address, nodeAddress, instanceId?}]`.'
  app-address:
    description: The address of the ingress and LoadBalancer Services. The runner reaches them there.
  ssh-config:
    description: A file for `ssh -F`. It has every host by inventory name and by Node name, with host keys pinned.
  logs-dir:
    description: The diagnostics' folder, if written.
  grant:
    description: The new grant's id, for `revoke`.
  valid-until:
    description: When that grant ends, in UTC.
  grants:
    description: 'JSON: `[{id, user, access, namespaces?, expires}]`. These are the grants in force, after `kubeconfig`, `revoke` and `grants`.'
  clusters:
    description: 'JSON: `[{name, instances, size, expires?, pullRequest?, costPerHour, note?}]`, from `list`.'
  backup-file:
    description: The backup's path, if written.
  facts:
    description: 'JSON: `{HOST: {NAME: value}}` that tasks registered, except secrets.'
  recap:
    description: 'JSON: `{HOST: {ok, changed, unreachable, failed, skipped, rolledBack}}`. In a plan, `changed` counts what would change. Always set.'
  changed:
    description: Whether anything changed or, in a plan, would. `true` or `false`. Always set.
  failed-hosts:
    description: Failed and unreachable hosts, comma-separated, for `limit`. Blank if there are none, which `limit` refuses.
  result:
    description: '`ok`, `failed`, `rolled-back` or `rollback-incomplete`. Always set.'
runs:
  using: node24
  main: dist/action.js
  post: dist/post.js
  post-if: always()
