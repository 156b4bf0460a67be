import { startLab } from '../lab/lab.js'
import { action } from './contenders.js'
import { withSmallWorkers } from './hosts.js'
import { hold, race } from './measure.js'

const lab = await startLab({ cluster: true })
try {
  const { three, ten } = await race([
    async () => ({ three: await action(lab, withSmallWorkers(2)) }),
    async () => ({ ten: await action(lab, withSmallWorkers(9)) }),
  ])
  hold('10 nodes, to 3', ten / three, 1.25)
} finally {
  await lab.stop()
}
