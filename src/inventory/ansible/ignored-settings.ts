import type { Findings } from '../findings.js'
import { listNames } from '../host-pattern.js'
import type { HostScope } from './host-scope.js'

const HONOURED = ['kube_version', 'kube_override_hostname']

/** Names the variables that look as if they shaped the cluster or a login, and do not. */
export function warnOfIgnoredSettings(nodes: readonly HostScope[], findings: Findings): void {
  const layers = new Set(nodes.flatMap(({ host }) => host.layers))
  const names = new Set([...layers].flatMap((layer) => [...layer.keys()]))
  const ignored = [...names].filter((name) => name.startsWith('kube_') && !HONOURED.includes(name)).sort()
  if (ignored.length > 0) findings.warnings.add(`These Kubespray settings have no effect here: ${listNames(ignored)}.`)
  for (const name of names) {
    if (
      name === name.toLowerCase() ||
      !/^ansible_(ssh_)?(host|port|user|connection|private_key_file|common_args)$/i.test(name)
    )
      continue
    findings.warnings.add(`The variable ${name} has no effect. Did you mean ${name.toLowerCase()}?`)
  }
  if (['ansible_password', 'ansible_ssh_pass', 'ansible_ssh_password'].some((name) => names.has(name))) {
    findings.warnings.add('The SSH password in the inventory is not used: logins need a key.')
  }
}
