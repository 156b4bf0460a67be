import { after, running, type Scenarios } from '../scenario.js'

const upTo = (addons: string[], from: string[]) =>
  after(running('cp1', { addons: from }), 'up', (testbed) => (testbed.spec = { addons }))

export const SCENARIOS: Scenarios = {
  'up-add-metrics': ['ok', upTo(['metrics'], [])],
  'up-take-out-metrics': ['ok', upTo([], ['metrics'])],
}
