import { createPrivateKey, X509Certificate } from 'node:crypto'
import { stage, type Cluster, type Stage } from '../../../cluster/cluster.js'
import { inspectMachine } from '../../../cluster/inspect-host.js'
import type { KeptCa } from '../../../cluster/kept-ca.js'
import { isMember } from '../../../cluster/ownership.js'
import { orTimeout } from '../../../core/abortable.js'
import { Failure } from '../../../core/failure.js'
import { done, RUNNER, type Step } from '../../../engine/step.js'
import { handedOutAdmin, KEPT_FILES } from '../../../host/kept-files.js'
import type { InspectedHost } from '../../../host/node.js'
import { PKI_DIR } from '../../../host/paths.js'
import { readPki } from '../../../host/pki.js'
import { OLD_MACHINE_TIMEOUT_MS } from '../dry-run/dry-run.js'
import { readSavedCa, saveCa } from './saved-ca.js'

/** The last thing that `rebuild` does before it builds or removes anything. */
export const keepCa: Stage = {
  isNeeded: ({ inventory }) => inventory.rebuild.keepCa,
  ...stage(async (cluster) => {
    await cluster.perform([findKeptCa])
    const [kept] = cluster.run.results.allOf(findKeptCa)
    if (kept && !cluster.fleet.lifecycle) await cluster.perform([saveCa(cluster, kept)])
  }),
}

export function findKeptCa(cluster: Cluster): Step<KeptCa | undefined> {
  const { name, controlPlanes, targets, fleet, log } = cluster
  const { lifecycle } = fleet
  return {
    name: 'Read the CA to keep',
    hosts: [RUNNER],
    async check({ signal }) {
      // On existing hosts, the old control planes may be today's workers.
      const asked = lifecycle ? controlPlanes.filter((one) => lifecycle.hasMachine(one)) : targets
      const hosts = await inspectAnew(cluster, asked)
      const found: KeptCa[] = []
      const lacks = asked.filter((one) => !hosts.has(one)).map((one) => `${one} cannot be logged in to`)
      for (const [one, host] of hosts) {
        const { mark, hasNode, joined } = host.facts
        if (mark?.cluster !== name || !mark.controlPlane || !hasNode) continue
        const held = await readFrom(host, cluster, signal)
        if (held) found.push(held)
        else if (joined) lacks.push(`${one} has no whole CA in ${PKI_DIR}`)
      }
      const saved = await readSavedCa(cluster, signal, hosts)
      const same = found.concat(saved ?? []).filter(({ caKey }, _, [first]) => caKey === first?.caKey)
      if (same[0]) {
        const adminCaKey = same.find((one) => one.adminCaKey)?.adminCaKey
        for (const lack of adminCaKey ? [] : lacks) log.warn(`${lack}, so a kubeconfig from there will stop working.`)
        const admins = [...new Set(same.flatMap((one) => one.admins))]
        return done({ ...same[0], adminCaKey, admins }, found[0] ? undefined : 'as an earlier rebuild saved it')
      }
      if (asked.length === 0 && lifecycle?.hasMachines()) lacks.push('their machines are gone')
      if (lacks.length === 0 && [...hosts.values()].some(({ facts }) => isMember(facts)))
        lacks.push('no host of the inventory is one')
      if (lacks.length > 0) {
        throw new Failure(`No control plane of the old cluster gives the CA to keep: ${lacks.join('; ')}.`, {
          fix: 'Repair one, or run `restore` with a backup. Or run `rebuild` once with `keep-ca: false`, which ends the old kubeconfigs.',
        })
      }
      log.info('There is no old cluster whose CA could be kept. Kubeconfigs will last from this cluster on.')
      return done(undefined, 'no old cluster')
    },
  }
}

/** Those that answer. What `INSPECTED` holds by now is the prediction of a reset. */
async function inspectAnew(cluster: Cluster, names: readonly string[]): Promise<Map<string, InspectedHost>> {
  const signal = orTimeout(cluster.signal, OLD_MACHINE_TIMEOUT_MS)
  const tried = await Promise.allSettled(
    names.map(async (name) => [name, await inspectMachine(await cluster.machine(name, signal), signal)] as const),
  )
  return new Map(tried.flatMap((one) => (one.status === 'fulfilled' ? [one.value] : [])))
}

async function readFrom(
  { host, facts }: InspectedHost,
  { log }: Cluster,
  signal: AbortSignal,
): Promise<KeptCa | undefined> {
  const { caCert, caKey, adminCaKey, admins } = KEPT_FILES
  const optional = [caCert, caKey, adminCaKey, admins, 'ca.crt', 'ca.key']
  const files = await readPki(host, { from: PKI_DIR, to: '', names: [], optional }, log, signal)
  const text = (name: string): string => files.find(({ path }) => path === `/${name}`)?.content ?? ''
  const isKept = text(caCert) !== ''
  // The own CA of a half-made cluster was never in a kubeconfig.
  if (!isKept && !facts.joined) return undefined
  const ca = isKept
    ? { caCert: text(caCert), caKey: text(caKey), adminCaKey: text(adminCaKey) }
    : { caCert: text('ca.crt'), caKey: text('ca.key') }
  const listed = text(admins) + handedOutAdmin(facts.certificates)
  // Damage would otherwise be found only once the old cluster had gone.
  try {
    if (!new X509Certificate(ca.caCert).checkPrivateKey(createPrivateKey(ca.caKey))) return undefined
    createPrivateKey(ca.adminCaKey ?? ca.caKey)
    const certificates = listed.match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g) ?? []
    return { ...ca, admins: certificates.map((one) => String(new X509Certificate(one))) }
  } catch {
    return undefined
  }
}
