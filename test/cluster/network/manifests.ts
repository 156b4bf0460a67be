import { stringify } from 'yaml'

/** The least that has the shape of an upstream network's manifest. */
export function smallManifest({ namespace, name, container }: Record<string, string>): string {
  const labels = { app: name }
  const agent = {
    name: container,
    image: 'busybox:latest',
    args: ['--first'],
    env: [{ name: 'CALICO_IPV4POOL_VXLAN', value: 'CrossSubnet' }],
  }
  const spec = { selector: { matchLabels: labels }, template: { metadata: { labels }, spec: { containers: [agent] } } }
  const data = { 'net-conf.json': '{"Network": "10.244.0.0/16", "Backend": {"Type": "vxlan"}}' }
  return [
    { apiVersion: 'v1', kind: 'Namespace', metadata: { name: namespace } },
    { apiVersion: 'apps/v1', kind: 'DaemonSet', metadata: { namespace, name }, spec },
    { apiVersion: 'v1', kind: 'ConfigMap', metadata: { namespace, name }, data },
  ]
    .map((object) => `---\n# A comment\n---\n${stringify(object)}`)
    .join('')
}
