import { isIP } from 'node:net'
import { BadInput } from '../../core/bad-input.js'
import type { Login } from '../../remote/host.js'
import type { Findings } from '../findings.js'
import { parseKubernetesVersion } from '../kubernetes-version.js'
import type { ExistingHost } from '../model.js'
import { NODE_NAME } from '../spec/fields.js'
import type { HostScope } from './host-scope.js'
import { parseSetting } from './setting.js'

/** How a host appears in the cluster. */
export function readNodeIdentity(
  scope: HostScope,
  login: Login,
  findings: Findings,
): Pick<ExistingHost, 'nodeName' | 'nodeAddress'> {
  // `ip` is on an interface, as a node's address must be. `access_ip` may be NAT, so it counts only without `ip`.
  const nodeAddress = parseSetting(scope.setting('ip', 'access_ip'), checkIp, findings)
  const nodeName =
    parseSetting(scope.setting('kube_override_hostname'), checkNodeName, findings) ?? aliasOf(scope.host.name, login)
  return { ...(nodeName && { nodeName }), ...(nodeAddress && { nodeAddress }) }
}

/** A name that is more than the host's address is the Node's name too, as in a spec and in Kubespray. */
function aliasOf(name: string, { address, connection }: Login): string | undefined {
  const alias = name.toLowerCase().replaceAll('_', '-')
  const isAlias = (name !== address || connection === 'local') && !isIP(name) && alias !== 'localhost'
  return isAlias && NODE_NAME.test(alias) ? alias : undefined
}

function checkIp(text: string): string {
  if (isIP(text)) return text
  throw new BadInput({ message: `"${text}" is not an IP address.` })
}

function checkNodeName(text: string): string {
  if (NODE_NAME.test(text.toLowerCase())) return text.toLowerCase()
  throw new BadInput({
    message: `"${text}" is not a valid node name.`,
    fix: 'Use up to 63 letters, digits, "-" and ".".',
  })
}

export function readKubeVersion(nodes: readonly HostScope[], findings: Findings): string | undefined {
  let first: { version: string; host: string } | undefined
  for (const scope of nodes) {
    const setting = scope.setting('kube_version')
    const version = parseSetting(setting, parseKubernetesVersion, findings)
    if (!setting || !version) continue
    first ??= { version, host: scope.host.name }
    if (version !== first.version) {
      const message = `It is ${version} here, but ${first.version} for ${first.host}.`
      findings.report(setting.place, message, 'Give the whole cluster one version.')
    }
  }
  return first?.version
}
