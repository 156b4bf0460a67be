import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished } from 'vitest'
import type { SharedCluster } from './cluster.js'

const metadata = { name: 'deny-all', namespace: 'unenforced' }
const list = (...items: object[]) => JSON.stringify({ apiVersion: 'v1', kind: 'List', items })
const POLICY = list(
  { apiVersion: 'v1', kind: 'Namespace', metadata: { name: metadata.namespace } },
  { apiVersion: 'networking.k8s.io/v1', kind: 'NetworkPolicy', metadata, spec: { podSelector: {} } },
)

/** Known by its rights alone. No node has its label, so nothing is run. */
function ownEnforcer(): string {
  const [apiGroup, name, labels] = ['rbac.authorization.k8s.io', 'own-enforcer', { app: 'own-enforcer' }]
  const rbac = { apiVersion: `${apiGroup}/v1`, metadata: { name } }
  const subjects = [{ kind: 'ServiceAccount', name: 'default', namespace: metadata.namespace }]
  const spec = { hostNetwork: true, nodeSelector: labels, containers: [{ name: 'agent', image: 'busybox:latest' }] }
  return list(
    {
      ...rbac,
      kind: 'ClusterRole',
      rules: [{ apiGroups: ['networking.k8s.io'], resources: ['networkpolicies'], verbs: ['watch'] }],
    },
    { ...rbac, kind: 'ClusterRoleBinding', roleRef: { apiGroup, kind: 'ClusterRole', name }, subjects },
    {
      apiVersion: 'apps/v1',
      kind: 'DaemonSet',
      metadata: { ...metadata, name },
      spec: { selector: { matchLabels: labels }, template: { metadata: { labels }, spec } },
    },
  )
}

export function policyWarningTests(cluster: () => SharedCluster): void {
  describe('a NetworkPolicy that nothing enforces', () => {
    it("is warned of by the `deploy` that applies it, until an enforcer of the user's own is there", async () => {
      const { lab, spec, kubectl } = cluster()
      const manifest = join(lab.workspace, 'deny-all.json')
      writeFileSync(manifest, POLICY)
      for (const objects of [POLICY, ownEnforcer()])
        onTestFinished(
          async () => void (await kubectl(['delete', '--ignore-not-found', '--wait=false', '-f', '-'], objects)),
        )

      const deploy = await lab.cli(['deploy'], { inventory: spec({ kubernetes: { manifests: [manifest] } }) })
      expect(deploy.code, deploy.log).toBe(0)
      expect(deploy.log).toMatch(/Nothing enforces .*unenforced\/deny-all.* Add `network-policy` to `addons`/)

      await kubectl(['create', '-f', '-'], ownEnforcer())
      const status = await lab.cli(['status'], { inventory: spec() })
      expect(status.code, status.log).toBe(0)
      expect(status.log).not.toMatch(/Nothing enforces|Could not tell/)
    })
  })
}
