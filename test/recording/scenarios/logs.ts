import { after, running, type Scenarios } from '../scenario.js'

export const SCENARIOS: Scenarios = {
  logs: ['ok', after(running('cp1 w1'), 'logs --logs-dir out')],
}
