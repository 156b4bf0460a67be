import { startLab, type Lab, type LabHost } from '../lab/lab.js'
import { hold, median, memoryProbe, MOST_MEGABYTES, timed } from './measure.js'

const TASKS = 10
const RUNS = 3

async function runTasks(lab: Lab, hosts: LabHost[], scripts: string[]) {
  const { env, megabytes } = memoryProbe(lab)
  const inventory = { hosts: { other: hosts.map(({ address }) => address) }, tasks: scripts.map((run) => ({ run })) }
  const seconds = await timed(async () => {
    const { code, log, outputs } = await lab.cli(['run'], { inventory, verbose: false, env })
    const ranAll = hosts.every(({ address }) => outputs.recap?.[address].changed === scripts.length)
    if (code !== 0 || !ranAll) throw new Error(`The tasks did not all run: ${log.slice(-2000)}`)
  })
  return { seconds, megabytes: megabytes() }
}

/** One `ssh HOST true` for every host, all at once. */
function bareSsh(lab: Lab, hosts: LabHost[]) {
  const ssh = `ssh -F none -i ${lab.keyFile} -o UserKnownHostsFile=${lab.knownHostsFile} -o BatchMode=yes`
  const addresses = hosts.map(({ address }) => address).join(' ')
  return timed(() => lab.check(`printf '%s\\n' ${addresses} | xargs -P 0 -I HOST ${ssh} root@HOST true`))
}

const lab = await startLab()
try {
  const hosts: LabHost[] = []
  while (hosts.length < 50) hosts.push(...(await lab.addHosts(...[1, 2, 3, 4, 5].map((n) => `h${hosts.length + n}`))))
  const trivial = Array.from({ length: TASKS }, () => 'true')
  const runs = []
  while (runs.length < RUNS) runs.push({ ssh: await bareSsh(lab, hosts), ...(await runTasks(lab, hosts, trivial)) })
  const [ssh, seconds, fifty] = ['ssh', 'seconds', 'megabytes'].map((key) => median(runs.map((run) => run[key])))
  const five = (await runTasks(lab, hosts.slice(0, 5), trivial)).megabytes
  const loud = (await runTasks(lab, hosts.slice(0, 5), ['head -c 30000000 /dev/zero | base64 -w 1000'])).megabytes

  console.log(`${TASKS} tasks on 50 hosts: ${seconds.toFixed(1)} s; bare ssh: ${ssh.toFixed(1)} s`)
  hold('Tasks, to bare ssh', seconds / ssh, 2)
  hold('Peak memory at 50 hosts, in MB', fifty, MOST_MEGABYTES)
  hold(`The same, to the ${five.toFixed(0)} MB at 5 hosts`, fifty / five, 10)
  hold('Peak memory with 200 MB of output, in MB', loud, MOST_MEGABYTES)
} finally {
  await lab.stop()
}
