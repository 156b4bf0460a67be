import { awaitApi } from '../../cluster/await-api.js'
import { NODE, type Cluster } from '../../cluster/cluster.js'
import { done, RUNNER, type Step } from '../../engine/step.js'
import { VOLUMES_DIR } from '../../host/paths.js'
import { sortNodes } from './gone-nodes.js'

interface BoundVolume {
  spec: {
    claimRef?: { namespace: string; name: string }
    local?: { path: string }
    hostPath?: { path: string }
    nodeAffinity?: { required?: { nodeSelectorTerms: { matchExpressions?: { values?: string[] }[] }[] } }
  }
  status?: { phase?: string }
}

/** Names the claims of `storage` whose folder is not on their Node. Whether to fill or delete them is the user's choice. */
export function findLostVolumes({ log, report }: Cluster): Step<string[]> {
  return {
    name: 'Look for volumes that have lost their data',
    readOnly: true,
    hosts: [RUNNER],
    async check(context) {
      const answer = await context.resultOf(awaitApi).kube.raw('/api/v1/persistentvolumes', context.signal)
      const hosts = [...context.resultsOf(NODE).values()]
      const lost = (JSON.parse(answer) as { items: BoundVolume[] }).items.flatMap(({ spec, status }) => {
        const path = (spec.local ?? spec.hostPath)?.path
        const node = spec.nodeAffinity?.required?.nodeSelectorTerms[0]?.matchExpressions?.[0]?.values?.[0]
        if (status?.phase !== 'Bound' || !node || !path?.startsWith(`${VOLUMES_DIR}/`)) return []
        if (context.resultOf(sortNodes).alive.includes(node)) return []
        if (hosts.some(({ name, facts }) => name === node && facts.volumes.includes(path))) return []
        return `${spec.claimRef?.namespace}/${spec.claimRef?.name} (${node}:${path})`
      })
      if (lost.length === 0) return done(lost)
      report({ details: { 'Claims without data': lost.join(', ') } })
      log.warn(
        `A backup holds no volume's data, and that of these claims is gone: ${lost.join(', ')}. Their pods cannot start, ` +
          'so charts, manifests and `ready` tasks are left out. Put each folder back on a node of that name, or delete ' +
          'the claim and its pods to get an empty volume. Then run `up`.',
      )
      return done(lost)
    },
  }
}
