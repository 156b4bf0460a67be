import type { Cluster } from '../cluster/cluster.js'
import { findCluster } from '../cluster/find-cluster.js'
import { kubeconfigPathOf } from '../cluster/local-files.js'
import { BadInput, type Problem } from '../core/bad-input.js'
import { checkGrantPath } from '../features/access/grant-file.js'
import { ACCESS_LEVELS, type AccessLevel } from '../features/access/grants.js'
import { issueGrant } from '../features/access/issue-grant.js'
import { listGrants, revokeGrants } from '../features/access/revoke-grants.js'
import { isSystemNamespace } from '../features/access/rights.js'
import { clusterNotFound, requireApi } from '../features/status/check-nodes.js'
import { requireControlPlane } from '../inventory/check-hosts.js'
import { defineCommand } from './command.js'
import { asDuration, oneOf, refuse, required, type Input } from './input.js'
import type { Procedure } from './procedure.js'

const DEFAULT_HOLDER = 'guest'

/** Kubernetes makes no shorter token. */
const SHORTEST_MS = 10 * 60_000
const LONGEST_MS = 365 * 86_400_000

/** Whoever sets one of these for another command believes that it is limited by it. */
const refusal = (command: string): Problem => ({
  message: `It limits nothing that ${command} does.`,
  fix: 'Leave it out. It is for `kubeconfig`.',
})

const user: Input<string | undefined> = {
  name: 'user',
  about: `Who gets access (default \`${DEFAULT_HOLDER}\`), or loses it.`,
  more: "`revoke` also takes a grant's id, or `all`.",
  value: 'NAME',
  read: (text) =>
    /^[a-z0-9][\w.@+[\]-]{0,99}$/i.test(text.trim())
      ? text.trim().toLowerCase()
      : refuse('This is not a name.', 'Use up to 100 letters, digits and "._@+-", with a letter or digit first.'),
}

const access: Input<AccessLevel> = {
  name: 'access',
  about: '`view` (no Secrets), `edit` or `admin`.',
  value: 'LEVEL',
  default: 'view',
  refusal,
  read: (text) => oneOf(text, ACCESS_LEVELS),
}

const validForMs: Input<number> = {
  name: 'valid-for',
  about: 'How long access lasts: `10m` to `365d`.',
  value: 'DURATION',
  default: '8h',
  refusal,
  read(text) {
    const ms = asDuration(text)
    return ms >= SHORTEST_MS && ms <= LONGEST_MS
      ? ms
      : refuse(`${text.trim()} is not from 10m to 365d.`, 'Give a time in that range. `revoke` ends access sooner.')
  },
}

const namespaces: Input<string[] | undefined> = {
  name: 'namespace',
  about: 'Limits access to these namespaces, comma-separated.',
  more: 'A blank one is refused.',
  value: 'NAMES',
  default: 'all',
  blankFix: 'For no limit, leave it out or give `all`.',
  refusal,
  read(text) {
    if (text.trim() === 'all') return undefined
    const names = [...new Set(text.match(/[^\s,]+/g))]
    return names.length > 0 && names.length <= 100 && names.every((name) => /^[a-z0-9][a-z0-9-]{0,62}$/.test(name))
      ? names
      : refuse('This is not a namespace, or a list of up to 100.', 'Use lower-case letters, digits and "-".')
  },
}

/** These change only objects of the API, and take no lock: a revocation must not wait for a long patch. */
const VISIT = {
  inventory: 'optional-if-named',
  machines: 'use',
  locks: false,
  diagnoses: false,
  requires: [requireControlPlane],
  login: ({ controlPlanes }) => controlPlanes,
  ifUnreachable: () => 'tolerate',
  prepare(cluster: Cluster) {
    if (cluster.allNew) throw clusterNotFound(cluster)
  },
} as const satisfies Omit<Procedure, 'steps'> & { inventory: string }

export const kubeconfigCommand = defineCommand({
  about: 'Writes an expiring kubeconfig for someone else.',
  more: '`revoke` ends its access sooner.',
  purpose: 'access',
  examples: ['cluster.yml --user alice --access edit --kubeconfig alice.yaml'],
  options: { user, access, validForMs, namespaces },
  ...VISIT,
  prepare(cluster, { user = DEFAULT_HOLDER, access, namespaces }) {
    if (user === 'all')
      throw new BadInput({ key: 'user', message: '`all` means everybody to revoke.', fix: 'Choose another name.' })
    const system = access !== 'view' && namespaces?.find(isSystemNamespace)
    if (system) {
      const fix = 'If you mean that, give `access: admin` and no `namespace`.'
      throw new BadInput({ key: 'namespace', message: `Whoever may write in ${system} is the cluster's admin.`, fix })
    }
    checkGrantPath(kubeconfigPathOf(cluster, user))
    VISIT.prepare(cluster)
  },
  steps: ({ user = DEFAULT_HOLDER, ...rest }, cluster) => [
    findCluster,
    requireApi,
    issueGrant(cluster, { user, ...rest }),
    revokeGrants(cluster),
    listGrants,
  ],
})

export const grants = defineCommand({
  about: 'Lists the access that `kubeconfig` gave.',
  more: 'It shows who has it, and until when.',
  purpose: 'access',
  examples: ['cluster.yml'],
  ...VISIT,
  steps: () => [findCluster, requireApi, listGrants],
})

export const revoke = defineCommand({
  about: "Ends one user's access.",
  more: 'It leaves the access of others as it is.',
  purpose: 'access',
  examples: ['cluster.yml --user alice'],
  options: { user: required(user, 'Give a name or an id that `grants` lists, or `all`.') },
  ...VISIT,
  steps: ({ user }, cluster) => [findCluster, requireApi, revokeGrants(cluster, user), listGrants],
})
