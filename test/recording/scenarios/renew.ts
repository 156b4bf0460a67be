import { expire, expiriesOf } from '../host-certificates.js'
import { after, running, type Scenarios } from '../scenario.js'
import type { Testbed } from '../testbed.js'

function leftForAYear(testbed: Testbed) {
  expiriesOf(testbed.host('w1')).set('/var/lib/kubelet/pki/kubelet-server-current.pem', '')
  for (const name of ['cp1', 'etcd1', 'w1']) expire(testbed.host(name), '291201')
  testbed.fail('ask-api-ready', { times: 1 }).fail('renew-ask-etcd')
}

export const SCENARIOS: Scenarios = {
  renew: ['ok', after(running('cp1'), 'renew')],
  'renew-expired': ['ok', after(running('cp1 etcd1 w1'), 'renew', leftForAYear)],
}
