import { after, fresh, type Scenarios } from '../scenario.js'
import { gatewayRelease } from '../scripts/ingress.js'

export const SCENARIOS: Scenarios = {
  'up-ingress': ['ok', after(fresh('cp1', { addons: ['ingress'], versions: gatewayRelease() }), 'up')],
}
