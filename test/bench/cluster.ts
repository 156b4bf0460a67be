import { startLab } from '../lab/lab.js'
import * as contenders from './contenders.js'
import { THREE_NODES } from './hosts.js'
import { hold, race } from './measure.js'

const lab = await startLab({ cluster: true })
try {
  const { byHand, up, again, ingress, farAway } = await race([
    async () => ({ byHand: await contenders.kubeadmByHand(lab, THREE_NODES) }),
    () => contenders.actionTwice(lab, THREE_NODES),
    async () => ({ ingress: await contenders.actionWithIngress(lab, THREE_NODES) }),
    async () => ({ farAway: await contenders.actionFarAway(lab, THREE_NODES) }),
    async () => ({ ansible: await contenders.ansiblePlaybook(lab, THREE_NODES) }),
    async () => ({ baked: await contenders.actionOnBakedHosts(lab, THREE_NODES) }),
  ])
  hold('3 nodes, to by hand', up / byHand, 0.7)
  hold('With load-balancer and ingress, to without', ingress / up, 1.25)
  hold('up again, to by hand', again / byHand, 0.05)
  hold('80 ms away, to none', farAway / up, 1.15)
} finally {
  await lab.stop()
}
