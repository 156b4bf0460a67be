import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { startLab, type Lab, type LabHost } from '../lab/lab.js'

const TASKS = 10
const RUNS = 3
export const MOST_TIMES_SSH = 2
export const MOST_MIB = 250

async function timed(work: () => Promise<unknown>) {
  const start = performance.now()
  await work()
  return (performance.now() - start) / 1000
}

async function runTasks(lab: Lab, hosts: LabHost[], scripts: string[]) {
  const probe = join(lab.workspace, 'peak.cjs')
  writeFileSync(
    probe,
    `process.on('exit', () => fs.writeFileSync('peak', String(process.resourceUsage().maxRSS)))\nconst fs = require('fs')`,
  )
  const inventory = { hosts: { other: hosts.map(({ address }) => address) }, tasks: scripts.map((run) => ({ run })) }
  const seconds = await timed(async () => {
    const { code, log, outputs } = await lab.cli(['run'], { inventory, env: { NODE_OPTIONS: `--require ${probe}` } })
    const ranAll = hosts.every(({ address }) => outputs.recap?.[address].changed === scripts.length)
    if (code !== 0 || !ranAll) throw new Error(`The tasks did not all run: ${log.slice(-2000)}`)
  })
  return { seconds, mib: Number(await lab.check('cat peak')) / 1024 }
}

/** One `ssh HOST true` for every host, all at once. */
function bareSsh(lab: Lab, hosts: LabHost[]) {
  const ssh = `ssh -F none -i ${lab.keyFile} -o UserKnownHostsFile=${lab.knownHostsFile} -o BatchMode=yes`
  const addresses = hosts.map(({ address }) => address).join(' ')
  return timed(() => lab.check(`printf '%s\\n' ${addresses} | xargs -P 0 -I HOST ${ssh} root@HOST true`))
}

/** Ten trivial tasks on 50 hosts against one bare ssh to each, as the best of a few runs in turn, and peak memory. */
export async function benchTasks() {
  const lab = await startLab()
  try {
    const hosts: LabHost[] = []
    while (hosts.length < 50) hosts.push(...(await lab.addHosts(...[1, 2, 3, 4, 5].map((n) => `h${hosts.length + n}`))))
    const trivial = Array.from({ length: TASKS }, () => 'true')
    const runs = []
    while (runs.length < RUNS) runs.push({ ssh: await bareSsh(lab, hosts), ...(await runTasks(lab, hosts, trivial)) })
    const sshSeconds = Math.min(...runs.map(({ ssh }) => ssh))
    const seconds = Math.min(...runs.map((run) => run.seconds))
    const mib = {
      five: (await runTasks(lab, hosts.slice(0, 5), trivial)).mib,
      fifty: Math.max(...runs.map((run) => run.mib)),
      loud: (await runTasks(lab, hosts.slice(0, 5), ['head -c 30000000 /dev/zero | base64 -w 1000'])).mib,
    }
    const ratio = seconds / sshSeconds
    return {
      sshSeconds,
      seconds,
      ratio,
      mib,
      isMet: ratio <= MOST_TIMES_SSH && Math.max(...Object.values(mib)) < MOST_MIB,
    }
  } finally {
    await lab.stop()
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { sshSeconds, seconds, ratio, mib, isMet } = await benchTasks()
  console.log(
    `${TASKS} tasks on 50 hosts: ${seconds.toFixed(1)} s; bare ssh ${sshSeconds.toFixed(1)} s; x${ratio.toFixed(2)}`,
  )
  console.log(
    `Peak memory: ${mib.five.toFixed(0)} MiB on 5 hosts, ${mib.fifty.toFixed(0)} on 50, ${mib.loud.toFixed(0)} with 200 MB of output`,
  )
  if (!isMet) process.exitCode = 1
}
