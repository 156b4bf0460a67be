import { after, fresh, type Scenarios } from '../scenario.js'

export const SCENARIOS: Scenarios = {
  'up-watched': ['ok', after(fresh('cp1'), 'up', (testbed) => (testbed.watch = () => {}))],
}
