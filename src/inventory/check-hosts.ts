import { isIP, isIPv4 } from 'node:net'
import ipaddr from 'ipaddr.js'
import type { SshLogin } from '../remote/host.js'
import { canonicalAddress } from './address.js'
import type { Findings, Place } from './findings.js'
import type { ExistingHost } from './model.js'

/** A host, and where it was written down. */
export interface PlacedHost {
  host: ExistingHost
  place: Place
}

/** One private address can be two machines, behind two bastions. */
function route({ address, port, bastion }: SshLogin): string {
  return `${canonicalAddress(address)} port ${port}${bastion ? ` behind ${route(bastion)}` : ''}`
}

const IDENTITIES: Readonly<Record<string, (host: ExistingHost) => string | undefined>> = {
  address: ({ login }) => (login.connection === 'local' ? 'the runner itself' : route(login)),
  name: ({ name }) => name,
  'node name': ({ nodeName }) => nodeName,
  'node address': ({ nodeAddress, login: { address, port, bastion, connection } }) => {
    // A forwarded port or a bastion says nothing of the address that the host has itself.
    const own = nodeAddress ?? (connection === 'ssh' && isIP(address) && port === 22 && !bastion ? address : undefined)
    return own && canonicalAddress(own)
  },
}

export function describePlace({ file, line }: Place, from: Place): string {
  if (line === undefined) return `in ${file}`
  return file === from.file ? `on line ${line}` : `at ${file}:${line}`
}

export function checkDuplicates(hosts: readonly PlacedHost[], findings: Findings): void {
  const reported = new Set<ExistingHost>()
  for (const [what, identify] of Object.entries(IDENTITIES)) {
    const seen = new Map<string, PlacedHost>()
    for (const { host, place } of hosts) {
      const identity = identify(host)
      if (identity === undefined) continue
      const first = seen.get(identity)
      if (!first) seen.set(identity, { host, place })
      else if (!reported.has(host)) {
        reported.add(host)
        findings.report(
          place,
          `${host.name} has the same ${what} (${identity}) as ${first.host.name} ${describePlace(first.place, place)}.`,
          'Correct one, or list the host under one name.',
        )
      }
    }
  }
}

/** The hosts that have an address inside an IPv4 CIDR. */
export function hostsInside(cidr: string, hosts: readonly PlacedHost[]): (PlacedHost & { address: string })[] {
  const range = ipaddr.IPv4.parseCIDR(cidr)
  return hosts.flatMap((placed) => {
    const address = [placed.host.nodeAddress, placed.host.login.address].find(
      (candidate) => candidate && isIPv4(candidate) && ipaddr.IPv4.parse(candidate).match(range),
    )
    return address ? [{ ...placed, address }] : []
  })
}
