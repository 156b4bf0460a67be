import { after, type Scenarios } from '../scenario.js'
import { backedUp, EXTERNAL, RESTORE } from '../setups.js'
import type { Testbed } from '../testbed.js'

/** A backup of the first hosts, the loss of the second, and an inventory of the third. */
export async function moved(before: string, lost: string, now: string): Promise<Testbed> {
  const testbed = await backedUp(before)
  for (const name of lost.split(' ').filter(Boolean)) testbed.host(name).reachable = false
  testbed.hosts = now
  return testbed
}

export const SCENARIOS: Scenarios = {
  'restore-elsewhere': ['ok', after(() => moved('cp1 w1 w2 w3', 'cp1 w2', 'cp2 w1'), RESTORE)],
  'restore-etcd-elsewhere': ['ok', after(() => moved(EXTERNAL, 'etcd1', 'cp1 etcd2 etcd3 etcd4 w1'), RESTORE)],
}
