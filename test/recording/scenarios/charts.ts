import { crashing, withChart, withWorkload } from '../application.js'
import { after, type Scenarios } from '../scenario.js'

export const SCENARIOS: Scenarios = {
  'plan-chart': ['ok', after(withChart, 'plan')],
  'deploy-crashing': ['rolled-back', after(() => withWorkload(crashing()), 'deploy')],
}
