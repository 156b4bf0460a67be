import { startLab, type Lab } from '../lab/lab.js'
import { say } from '../lab/process.js'
import { action, actionFarAway, actionOnBakedHosts, ansiblePlaybook, kubeadmByHand } from './contenders.js'
import type { Contender } from './contenders.js'
import { hold, median } from './measure.js'

const ROUNDS = Number(process.env.ROUNDS ?? 3)

/** Medians over rounds that run the contenders forwards and backwards in turn, so that drift favours none. */
async function race(lab: Lab, nodes: number, contenders: Contender[]): Promise<Record<string, number>> {
  const times: Record<string, number[]> = {}
  for (let round = 0; round < ROUNDS; round++) {
    for (const contender of round % 2 ? contenders.toReversed() : contenders) {
      for (const [name, seconds] of Object.entries(await contender(lab, nodes))) {
        say(`round ${round + 1}, ${nodes} nodes, ${name}: ${seconds.toFixed(1)} s`)
        ;(times[name] ??= []).push(seconds)
      }
    }
  }
  for (const [name, all] of Object.entries(times)) {
    console.log(`${nodes} nodes, ${name}: ${median(all).toFixed(1)} s (${all.map((one) => one.toFixed(1)).join(', ')})`)
  }
  return Object.fromEntries(Object.entries(times).map(([name, all]) => [name, median(all)]))
}

const lab = await startLab({ cluster: true })
try {
  const three = await race(lab, 3, [kubeadmByHand, action, actionFarAway, ansiblePlaybook, actionOnBakedHosts])
  hold('3 nodes, to by hand', three.up / three.byHand, 0.75)
  hold('up again, to by hand', three.again / three.byHand, 0.075)
  hold('80 ms away, to none', three.farAway / three.up, 1.15)
  const ten = await race(lab, 10, [kubeadmByHand, action])
  hold('10 nodes, to by hand', ten.up / ten.byHand, 0.75)
} finally {
  await lab.stop()
}
