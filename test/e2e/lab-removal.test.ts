import { existsSync, readFileSync } from 'node:fs'
import { afterEach, beforeAll, expect, it } from 'vitest'
import { startLab, until } from '../lab/lab.js'
import { projectPath, start, type Running } from '../lab/process.js'
import { prepare } from '../lab/setup/prepare.js'

const OWNER = `
  const { startLab } = await import(${JSON.stringify(projectPath('test/lab/lab.ts'))})
  const lab = await startLab()
  const [host] = await lab.addHosts('one')
  const daemon = await lab.check('setsid sleep 600 >/dev/null 2>&1 & echo $!')
  process.once('SIGUSR2', lab.stop)
  console.log(JSON.stringify({ ...lab.gateway, hostDir: host.dir, daemon }))`

let owner: Running

beforeAll(async () => void (await prepare()))
afterEach(() => owner.kill())

const read = (file: string) => readFileSync(file, 'utf8').trim()

/** An ended process has no namespaces, even while nobody has collected its status. */
const runs = (pid: string) => existsSync(`/proc/${pid}/ns/net`)

/** Starts a lab in a process of its own. `remains` lists what is left of it. */
async function labOfAnotherProcess() {
  owner = start([process.execPath, '--import', 'tsx', '--input-type=module', '--eval', OWNER])
  let printed = ''
  owner.child.stdout.on('data', (text) => (printed += text))
  await owner.waitFor('}\n')
  const { dir, pid, hostDir, daemon } = JSON.parse(printed)
  const paths = [dir, ...read(`${dir}/cgroups`).split('\n')]
  const processes = [String(pid), read(`${hostDir}/init`), daemon]
  const remains = () => [...paths.filter(existsSync), ...processes.filter(runs)]
  expect(remains()).toEqual([...paths, ...processes])
  return { gatewayPid: pid, remains }
}

it('leaves nothing, and lets its process end, when it is stopped', async () => {
  const { remains } = await labOfAnotherProcess()
  owner.kill('SIGUSR2')
  expect((await owner.done).code).toBe(0)
  expect(remains()).toEqual([])
})

it('removes itself when its process is killed', async () => {
  const { remains } = await labOfAnotherProcess()
  owner.kill()
  await until('the lab to go', () => remains().length === 0)
  expect(remains()).toEqual([])
})

it('is swept up by the next lab when its gateway was killed too', async () => {
  const { gatewayPid, remains } = await labOfAnotherProcess()
  process.kill(gatewayPid, 'SIGKILL')
  owner.kill()
  await owner.done
  await (await startLab()).stop()
  expect(remains()).toEqual([])
})
