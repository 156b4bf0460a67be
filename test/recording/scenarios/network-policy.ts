import { after, running, type Scenarios } from '../scenario.js'

export const SCENARIOS: Scenarios = {
  'network-policy-added': [
    'ok',
    after(running('cp1'), 'up', (testbed) => (testbed.spec = { addons: ['network-policy'] })),
  ],
  'network-policy-taken-out': [
    'ok',
    after(running('cp1', { addons: ['network-policy'] }), 'up', (testbed) => (testbed.spec = {})),
  ],
}
