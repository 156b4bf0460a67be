import type { Role } from '../inventory/model.js'
import { changesOf, wasRefused, type NodeReport, type Outcome } from './outcome.js'
import { countByHost, failedHostsOf } from './recap.js'

export type OutputValue = string | boolean | object

interface Output {
  /** One line, for the reference's table. action.yml adds `more`. */
  about: string
  more?: string
  /** Undefined leaves the output unset. */
  of(outcome: Outcome): OutputValue | undefined
}

/** action.yml and the reference are generated from this table: run `npm run reference` after changing it. */
// prettier-ignore
export const OUTPUTS: Readonly<Record<string, Output>> = {
  kubeconfig: { of: ({ cluster, issued }) => (issued ?? cluster)?.kubeconfig, about: "The kubeconfig's path (mode 0600).", more: "It works from the runner, with TLS verified. It is the admin's, or the one that `kubeconfig` wrote." },
  'cluster-name': { of: ({ clusterName }) => clusterName, about: 'The name, given or generated.' },
  'kubernetes-version': { of: ({ cluster }) => cluster?.kubernetesVersion, about: 'The exact version running.' },
  endpoint: { of: ({ cluster }) => cluster?.endpoint, about: 'The `host:port` that nodes join through.' },
  'join-command': { of: ({ join }) => join?.command, about: "A worker's `kubeadm join` command." },
  'join-token': { of: ({ join }) => join?.token, about: "That command's token.", more: 'Masked.' },
  'ca-cert-hash': { of: ({ join }) => join?.caCertHash, about: "The CA's `sha256:` hash." },
  'join-data': { of: ({ join }) => join?.data, about: 'All that `join` needs.', more: 'Masked, or with `encryption-key` encrypted instead.' },
  'control-plane-ips': { of: (outcome) => addressesOf(outcome, 'control-plane'), about: "The control planes' addresses, comma-separated." },
  'worker-ips': { of: (outcome) => addressesOf(outcome, 'worker'), about: "The workers' addresses, comma-separated." },
  nodes: { of: ({ cluster }) => cluster?.nodes.map(publicFields), about: 'JSON: `[{name, roles, address, nodeAddress, instanceId?}]`.' },
  'app-address': { of: ({ appAddress }) => appAddress, about: 'The address of the ingress and LoadBalancer Services.', more: 'The runner reaches them there.' },
  'ssh-config': { of: ({ sshConfig }) => sshConfig, about: 'A file for `ssh -F`.', more: 'It has every host by inventory name and by Node name, with host keys pinned.' },
  'logs-dir': { of: ({ logsDir }) => logsDir, about: "The diagnostics' folder, if written." },
  grant: { of: ({ issued }) => issued?.id, about: "The new grant's id, for `revoke`." },
  'valid-until': { of: ({ issued }) => issued?.expires, about: 'When that grant ends, in UTC.' },
  grants: { of: ({ grants }) => grants, about: 'JSON: `[{id, user, access, namespaces?, expires}]`.', more: 'These are the grants in force, after `kubeconfig`, `revoke` and `grants`.' },
  clusters: { of: ({ clusters }) => clusters, about: 'JSON: `[{name, instances, size, expires?, pullRequest?, costPerHour, note?}]`, from `list`.' },
  'backup-file': { of: ({ backupFile }) => backupFile, about: "The backup's path, if written." },
  facts: { of: ({ facts }) => facts, about: 'JSON: `{HOST: {NAME: value}}` that tasks registered, except secrets.' },
  recap: { of: (outcome) => Object.fromEntries(countByHost(outcome)), about: 'JSON: `{HOST: {ok, changed, unreachable, failed, skipped, rolledBack}}`.', more: 'In a plan, `changed` counts what would change. Always set.' },
  changed: { of: (outcome) => changesOf(outcome).length > 0, about: 'Whether anything changed or, in a plan, would.', more: '`true` or `false`. Always set.' },
  'failed-hosts': { of: (outcome) => failedHostsOf(outcome).join(','), about: 'Failed and unreachable hosts, comma-separated, for `limit`.', more: 'Blank if there are none, which `limit` refuses.' },
  result: { of: ({ result }) => result, about: '`ok`, `failed`, `rolled-back` or `rollback-incomplete`.', more: 'Always set.' },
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
