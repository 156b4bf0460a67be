import { CLUSTER_STATE, INSPECTED, type Cluster } from '../../../cluster/cluster.js'
import { leaderOf } from '../../../cluster/find-cluster.js'
import { Kube } from '../../../cluster/kube/kube.js'
import { lackOfApi } from '../../../cluster/kube/waits.js'
import { identify } from '../../../cluster/node-identity.js'
import { READDRESSED, withStableAddress } from '../../../cluster/stable-address.js'
import { done, RUNNER, type Step } from '../../../engine/step.js'
import { waitUntil, type Lack } from '../../../engine/wait-until.js'
import { architectureOf } from '../../../host/facts.js'
import { portReport, servedBy } from './load-balancer.js'
import { ADDRESSES_KEY } from './names.js'

/** An Elastic IP takes the place of a node's address, which Services must then no longer show. */
export const announceAddresses = withStableAddress(async (cluster) => {
  const [moved] = cluster.run.results.allOf(READDRESSED)
  if (moved?.size) await cluster.perform([announce(cluster, moved)])
})

function announce(cluster: Cluster, moved: ReadonlyMap<string, string>): Step {
  const { results } = cluster.run
  const state = results.get(CLUSTER_STATE, RUNNER)
  return {
    name: "Announce the node's new address",
    hosts: [...moved.keys()],
    async check(context) {
      const inspected = results.get(INSPECTED, context.host)
      const { host, login, facts } = inspected
      const { name, address = '' } = identify(context.host, inspected, cluster, state)
      // Its own API server may be what is down.
      const own = new Kube(host, 'kubelet')
      const announced = async (): Promise<string[] | undefined> =>
        (await own.node(name, context.signal)).annotations[ADDRESSES_KEY]?.split(',')
      if (!(await announced())) return done(undefined, 'there is no load balancer')
      const [member, launched] = [cluster.members.get(context.host)!, cluster.fleet.isMissing(context.host)]
      const node = { ...inspected, member, name, address, launched, architecture: architectureOf(facts)! }
      const work = await portReport.add(node, cluster, context)
      if (!('apply' in work)) return work

      const kube = new Kube(results.get(INSPECTED, leaderOf(cluster, state)).host)
      const old = moved.get(context.host)
      const isPassedOn = [...moved.keys()].some((other) => results.get(INSPECTED, other).login.address === old)
      async function findLack(): Promise<Lack | undefined> {
        if (!(await announced())?.includes(login.address)) return { lacking: `${name} to announce ${login.address}` }
        const services = isPassedOn ? [] : await servedBy({ kube, signal: context.signal })
        const stale = services.find(({ status }) => status?.loadBalancer?.ingress?.some(({ ip }) => ip === old))
        return stale && { lacking: `the Service ${stale.metadata.name} to drop ${old}` }
      }
      return {
        ...work,
        detail: `announce ${login.address}`,
        async apply(context) {
          await work.apply(context)
          await waitUntil(() => findLack().catch(lackOfApi), context, { intervalMs: 300, minutes: 1 })
        },
      }
    },
  }
}
