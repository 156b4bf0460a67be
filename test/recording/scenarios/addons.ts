import { after, fresh, running, type Scenarios } from '../scenario.js'
import { SMALL } from '../setups.js'
import type { Testbed } from '../testbed.js'

const BALANCED = { addons: ['load-balancer'] }

/** A Service as the load balancer leaves it. */
export function serve(testbed: Testbed, name: string, ip: string, port: number): void {
  testbed.cluster.objects.set(`Service/${name}`, {
    kind: 'Service',
    metadata: { name, namespace: 'default' },
    status: {
      conditions: [{ type: 'k8s-bootstrap/LoadBalancer' }],
      loadBalancer: { ingress: [{ ip, ports: [{ port }] }] },
    },
  })
}

export const SCENARIOS: Scenarios = {
  'load-balancer': ['ok', after(fresh(SMALL, BALANCED), 'up')],
  'load-balancer-status': ['ok', after(running(SMALL, BALANCED), 'status')],
  'load-balancer-fails': [
    'rolled-back',
    after(running(SMALL), 'up', (testbed) => ((testbed.spec = BALANCED), testbed.fail('make-trial-service'))),
  ],
  'load-balancer-out': [
    'ok',
    after(running(SMALL, BALANCED), 'up', (testbed) => ((testbed.spec = {}), serve(testbed, 'web', '10.0.0.11', 80))),
  ],
}
