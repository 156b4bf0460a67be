import { after, fresh, type Scenarios } from '../scenario.js'

const tasks = ['/var/log/app', '/var/log/app/out.log'].map((from) => ({ fetch: { from, to: 'out' } }))

export const SCENARIOS: Scenarios = {
  'run-fetch': [
    'ok',
    after(fresh('cp1', { tasks: [...tasks, { fetch: { from: '/etc/motd', to: 'out' } }] }), 'run', (testbed) => {
      testbed.host('cp1').files.set('/var/log/app/out.log', 'started\n').set('/etc/motd', 'hello\n')
    }),
  ],
}
