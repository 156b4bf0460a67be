import { INSPECTED, type Cluster } from '../../cluster/cluster.js'
import { Kube } from '../../cluster/kube/kube.js'
import { done, RUNNER, type Step } from '../../engine/step.js'
import { checkMayReset } from './check-may-reset.js'

interface Volume {
  spec: { persistentVolumeReclaimPolicy: string; local?: { path: string }; hostPath?: { path: string } }
}

/** The folders of the volumes that Kubernetes would delete with their claims. With no API server to say so, none. */
export function findDisposableVolumes({ controlPlanes }: Cluster): Step<readonly string[]> {
  return {
    name: 'Find the volumes that go with the cluster',
    readOnly: true,
    hosts: [RUNNER],
    afterAll: [checkMayReset],
    async check(context) {
      const hosts = context.resultsOf(INSPECTED)
      if ([...hosts.values()].every(({ facts }) => facts.volumes.length === 0)) return done([])
      for (const name of controlPlanes.filter((one) => context.hasResult(checkMayReset, one))) {
        const kube = new Kube(context.resultOf(INSPECTED, name).host)
        // A cluster must go however broken it is.
        const answer = await kube.raw('/api/v1/persistentvolumes', context.signal).catch(() => undefined)
        if (!answer) continue
        const specs = (JSON.parse(answer) as { items: Volume[] }).items.map(({ spec }) => spec)
        const disposable = specs.filter((spec) => spec.persistentVolumeReclaimPolicy === 'Delete')
        return done(disposable.flatMap(({ local, hostPath }) => (local ?? hostPath)?.path ?? []))
      }
      return done([])
    },
  }
}
