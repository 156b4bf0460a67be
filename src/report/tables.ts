import { RUNNER } from '../engine/step.js'
import { listNames } from '../inventory/host-pattern.js'
import type { Grant, ListedCluster, NodeReport, Outcome, ResolvedHost, Trouble } from './outcome.js'
import { rowsByHost } from './recap.js'

/** Plain cells, which the log and the summary each lay out in their own way. */
export interface Table {
  title: string
  head: readonly string[]
  rows: readonly (readonly string[])[]
}

type Columns<Item> = Record<string, (item: Item) => string | undefined>

const NODE_COLUMNS: Columns<NodeReport> = {
  Name: ({ name }) => name,
  Roles: ({ roles }) => roles.join(', '),
  Status: ({ ready }) => (ready === undefined ? undefined : ready ? 'Ready' : 'NotReady'),
  Version: ({ version }) => version,
  Address: ({ address }) => address,
  'Node address': ({ address, nodeAddress }) => (nodeAddress === address ? undefined : nodeAddress),
  Instance: ({ instanceId }) => instanceId,
}

const HOST_COLUMNS: Columns<ResolvedHost> = {
  Name: ({ name }) => name,
  Address: ({ address }) => address ?? '(not launched)',
  Port: ({ port }) => String(port),
  User: ({ user }) => user,
  Roles: ({ roles }) => roles.join(', '),
  Groups: ({ groups }) => groups.join(', '),
}

const GRANT_COLUMNS: Columns<Grant> = {
  Grant: ({ id }) => id,
  User: ({ user }) => user,
  Access: ({ access }) => access ?? '(of an unknown format)',
  Namespaces: ({ access, namespaces }) => (namespaces ? listNames(namespaces, 5) : access && 'all'),
  Expires: ({ expires }) => expires,
}

const CLUSTER_COLUMNS: Columns<ListedCluster> = {
  Name: ({ name }) => name,
  Size: ({ size }) => size || 'no instance',
  Expires: ({ expires }) => expires,
  'Pull request': ({ pullRequest }) => pullRequest?.toString(),
  'US$ an hour': ({ costPerHour }) => costPerHour.toFixed(2),
  Note: ({ note }) => note,
}

/** What the command found, leaving out the tables and columns that would be empty. */
export function tablesOf(outcome: Outcome): Table[] {
  const hosts = outcome.resolvedHosts ?? []
  const variables = hosts.flatMap(({ name, vars = {} }) => Object.entries(vars).map((pair) => [name, ...pair]))
  const hostStatuses = (outcome.hostStatuses ?? []).map(({ host, state, next }) => [host, state, next])
  const reaped = outcome.rows.map(({ host, detail, status }) => [host, detail ?? status])
  return [
    tabulate('Hosts', HOST_COLUMNS, hosts),
    { title: 'Variables', head: ['Host', 'Variable', 'Value'], rows: variables },
    { title: 'Plan', head: ['Host', 'Step', 'Change'], rows: outcome.command === 'plan' ? planOf(outcome) : [] },
    {
      title: 'Clusters',
      head: ['Name', outcome.isDryRun ? 'Plan' : 'Result'],
      rows: outcome.command === 'reap' ? reaped : [],
    },
    tabulate('Clusters', CLUSTER_COLUMNS, outcome.clusters ?? []),
    tabulate('Grants', GRANT_COLUMNS, outcome.grants ?? []),
    tabulate('Nodes', NODE_COLUMNS, outcome.cluster?.nodes ?? []),
    ...(outcome.trouble ? troubleTables(outcome.trouble) : []),
    { title: 'Not undone', head: ['Not undone', 'Hosts'], rows: notUndoneOf(outcome) },
    { title: 'Unfinished', head: ['Host', 'State', 'Next'], rows: hostStatuses },
  ].filter(({ rows }) => rows.length > 0)
}

export function troubleTables({ pods, events }: Trouble): [pods: Table, events: Table] {
  return [
    {
      title: 'Unhealthy pods',
      head: ['Pod', 'State', 'Restarts', 'Node', 'Why'],
      rows: pods.map(({ name, state, restarts, node, reason }) => [
        name,
        state,
        String(restarts),
        node ?? '-',
        reason || '-',
      ]),
    },
    {
      title: 'Warning events',
      head: ['Last seen', 'Object', 'Warning', 'Times', 'Message'],
      rows: events.map(({ time, object, reason, count, message }) => [time, object, reason, String(count), message]),
    },
  ]
}

function tabulate<Item>(title: string, columns: Columns<Item>, items: readonly Item[]): Table {
  const used = Object.entries(columns).filter(([, cell]) => items.some(cell))
  return {
    title,
    head: used.map(([name]) => name),
    rows: items.map((item) => used.map(([, cell]) => cell(item) || '-')),
  }
}

function notUndoneOf({ notUndone = [] }: Outcome): string[][] {
  return [...new Set(notUndone.map(({ step }) => step))].map((name) => [
    name,
    listNames(notUndone.flatMap(({ step, host }) => (step === name ? host : []))),
  ])
}

function planOf(outcome: Outcome): string[][] {
  return [...rowsByHost(outcome)].flatMap(([host, rows]) => {
    const changes = rows.filter(({ status }) => status === 'changed').map((row) => [row.step, row.detail ?? '-'])
    if (host === RUNNER && changes.length === 0) return []
    // A failure stops the checks on every host, so no plan is known to be whole.
    if (outcome.result !== 'ok') changes.push(['-', 'unknown: the plan did not finish'])
    else if (rows.some(({ failure }) => failure)) changes.push(['-', 'unknown: it could not be checked'])
    else if (changes.length === 0) changes.push(['-', 'none'])
    return changes.map((cells, index) => [index === 0 ? host : '', ...cells])
  })
}
