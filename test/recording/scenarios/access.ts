import { after, running, type Scenarios } from '../scenario.js'

export const SCENARIOS: Scenarios = {
  kubeconfig: ['ok', after(running('cp1 w1'), 'kubeconfig --user alice --access edit')],
  revoke: ['ok', after(running('cp1'), 'revoke --user alice', (testbed) => testbed.prepare('kubeconfig --user alice'))],
}
