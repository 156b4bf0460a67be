import { after, running, type Scenarios } from '../scenario.js'

const keeping = running('cp1 cp2', { rebuild: { 'keep-ca': true } })

export const SCENARIOS: Scenarios = {
  'rebuild-keep-ca': ['ok', after(keeping, 'rebuild')],
  'up-with-saved-ca': ['ok', after(keeping, 'up', (testbed) => testbed.fail('kubeadm-init').run('rebuild'))],
}
