import type { Role } from '../inventory/model.js'
import { changesOf, wasRefused, type NodeReport, type Outcome } from './outcome.js'
import { countByHost, failedHostsOf } from './recap.js'

export type OutputValue = string | boolean | object

interface Output {
  about: string
  /** Undefined leaves the output unset. */
  of(outcome: Outcome): OutputValue | undefined
}

/** action.yml and the reference are generated from this table: run `npm run reference` after changing it. */
// prettier-ignore
export const OUTPUTS: Readonly<Record<string, Output>> = {
  kubeconfig: { of: ({ cluster, issued }) => (issued ?? cluster)?.kubeconfig, about: "Path of a kubeconfig (mode 0600) that works from the runner, with TLS verified: the admin's, or the one that `kubeconfig` wrote." },
  'cluster-name': { of: ({ clusterName }) => clusterName, about: 'The name of the cluster, given or generated.' },
  'kubernetes-version': { of: ({ cluster }) => cluster?.kubernetesVersion, about: 'The exact version that the cluster runs.' },
  endpoint: { of: ({ cluster }) => cluster?.endpoint, about: 'The `host:port` that nodes join through.' },
  'join-command': { of: ({ join }) => join?.command, about: 'The `kubeadm join` command for a worker.' },
  'join-token': { of: ({ join }) => join?.token, about: 'The token in that command. Masked.' },
  'ca-cert-hash': { of: ({ join }) => join?.caCertHash, about: "The `sha256:` hash of the cluster's CA in that command." },
  'join-data': { of: ({ join }) => join?.data, about: 'All that a worker needs to join, as one value. Masked, or with `encryption-key` sealed instead.' },
  'control-plane-ips': { of: (outcome) => addressesOf(outcome, 'control-plane'), about: "The control planes' addresses, comma-separated." },
  'worker-ips': { of: (outcome) => addressesOf(outcome, 'worker'), about: "The workers' addresses, comma-separated." },
  nodes: { of: ({ cluster }) => cluster?.nodes.map(publicFields), about: 'JSON: `[{name, roles, address, nodeAddress, instanceId?}]`.' },
  'app-address': { of: ({ appAddress }) => appAddress, about: 'Where the runner reaches the ingress and Services of type LoadBalancer.' },
  'ssh-config': { of: ({ sshConfig }) => sshConfig, about: 'Path of a file for `ssh -F` and `scp -F`: every host by inventory name and by Node name, host keys pinned.' },
  'logs-dir': { of: ({ logsDir }) => logsDir, about: 'The folder of the diagnostics, when they were written.' },
  grant: { of: ({ issued }) => issued?.id, about: 'The id of the access that `kubeconfig` gave, by which `revoke` can end it.' },
  'valid-until': { of: ({ issued }) => issued?.expires, about: 'When that access ends, as the API server says, in UTC.' },
  grants: { of: ({ grants }) => grants, about: 'JSON: `[{id, user, access, namespaces?, expires}]` of the grants in force, after `kubeconfig`, `revoke` and `grants`.' },
  clusters: { of: ({ clusters }) => clusters, about: 'JSON: `[{name, instances, size, expires?, pullRequest?, costPerHour, note?}]`, from `list`.' },
  'backup-file': { of: ({ backupFile }) => backupFile, about: 'Path of the file, when `backup` has written one.' },
  facts: { of: ({ facts }) => facts, about: 'JSON: `{HOST: {NAME: value}}` of the values that tasks registered, secret ones aside.' },
  recap: { of: (outcome) => Object.fromEntries(countByHost(outcome)), about: 'JSON: `{HOST: {ok, changed, unreachable, failed, skipped, rolledBack}}`. In a plan, `changed` counts what would change. Always set.' },
  changed: { of: (outcome) => changesOf(outcome).length > 0, about: '`true` if a step changed something or, in a plan, would. Always set.' },
  'failed-hosts': { of: (outcome) => failedHostsOf(outcome).join(','), about: 'The hosts that failed or were unreachable, comma-separated, to pass to `limit`. Blank if there are none, which `limit` refuses.' },
  result: { of: ({ result }) => result, about: '`ok`, `failed`, `rolled-back` or `rollback-incomplete`. Always set.' },
}

export function outputsOf(outcome: Outcome): Record<string, OutputValue> {
  const outputs = Object.entries(OUTPUTS).map(([name, output]) => [name, output.of(outcome)] as const)
  return Object.fromEntries(outputs.flatMap(([name, value]) => (value === undefined ? [] : [[name, value]])))
}

export function exitStatusOf(outcome: Outcome): 0 | 1 | 2 | 3 {
  if (outcome.result === 'rollback-incomplete') return 3
  if (wasRefused(outcome)) return 2
  return outcome.result === 'ok' ? 0 : 1
}

function addressesOf({ cluster }: Outcome, role: Role): string | undefined {
  return cluster?.nodes.flatMap(({ roles, address }) => (roles.includes(role) ? [address] : [])).join(',')
}

function publicFields({ name, roles, address, nodeAddress, instanceId }: NodeReport): NodeReport {
  return { name, roles, address, nodeAddress, instanceId }
}
