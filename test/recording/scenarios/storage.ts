import { after, fresh, type Scenarios } from '../scenario.js'
import { SMALL } from '../setups.js'
import { Testbed } from '../testbed.js'

/** On w1: a volume of each reclaim policy, and a folder that an earlier cluster left. */
export async function withVolumes(): Promise<Testbed> {
  const testbed = await Testbed.running(SMALL)
  const pathOf = (name: string) => `/var/lib/k8s-bootstrap-volumes/pvc-${name}`
  testbed.host('w1').facts.volume = ['scratch', 'precious', 'earlier'].map(pathOf)
  for (const [name, policy] of Object.entries({ scratch: 'Delete', precious: 'Retain' })) {
    const spec = { persistentVolumeReclaimPolicy: policy, local: { path: pathOf(name) } }
    testbed.cluster.objects.set(`PersistentVolume/${name}`, { spec })
  }
  return testbed
}

export const SCENARIOS: Scenarios = {
  'up-storage': ['ok', after(fresh('cp1', { addons: ['storage'] }), 'up')],
  'down-volumes': ['ok', after(withVolumes, 'down')],
}
