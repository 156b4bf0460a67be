import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { projectPath } from '../lab/process.js'
import { downloadRuns, MIRRORS, STOPPED } from './download-runs.js'
import { hostState } from './host-state.js'

const runs = downloadRuns()

/** Runs the command line on a terminal of its own. */
function onTerminal(command: string, spec: object) {
  const { lab } = runs
  writeFileSync(join(lab.workspace, 'spec.json'), JSON.stringify(spec))
  const cli = `'${process.execPath}' '${projectPath('dist/cli.js')}' ${command} --inventory spec.json`
  const line = `stty cols 120 rows 30; exec ${cli} --ssh-key '${lab.keyFile}' --known-hosts '${lab.knownHostsFile}'`
  return lab.run(['script', '-qec', line, '/dev/null'], { env: { TERM: 'xterm', NO_COLOR: '1' } })
}

/** Slow enough for a bar to be drawn halfway. */
async function slowHost() {
  const host = await runs.newHost({ stopAt: 'config' })
  await runs.lab.check(`tc qdisc replace dev ${host.link} root tbf rate 600mbit burst 1m latency 100ms`)
  return host
}

it.each([
  ['hosts', /█+░+ ↓ [\d.]+ MB\/\d+ MB/],
  ['runner', /█+░+ ↑ [\d.]+ MB\/\d+ MB/],
])('draws a bar for downloads via %s, and leaves nothing behind', async (via, bar) => {
  const host = await slowHost()
  const before = await hostState(host)
  const { code, log } = await onTerminal('up', runs.spec(host, { downloads: { ...MIRRORS, via } }))
  expect(code, log).toBe(1)
  expect(log).toMatch(bar)
  expect(log).toContain(STOPPED)
  expect(log).not.toContain('s3cret')
  // eslint-disable-next-line no-control-regex -- a colour, or a hidden cursor
  expect(log).not.toMatch(/\x1b\[(\d+m|\?25l)/)
  expect(await hostState(host)).toBe(before)
})

it('a download that is watched is still held to its checksum, and its error is not buried', async () => {
  const { lab } = runs
  const url = `https://dl.k8s.io/release/v${lab.versions.kubernetes.version}/bin/linux/amd64/kubectl`
  const withdraw = lab.mirror.publish(url, 'something else')
  const { code, log } = await onTerminal('up', runs.spec(await runs.newHost({ stopAt: 'config' }))).finally(withdraw)
  expect(code, log).toBe(1)
  expect(log).toContain('Checksum mismatch')
  expect(log).not.toContain('k8s-bootstrap:progress')
})

it("a job's log leaves out the checks unless debug logging is on, and a quiet one has only the result", async () => {
  const { lab } = runs
  const inventory = runs.spec(await runs.newHost(), { tasks: [{ name: 'Greet', run: 'echo hello' }] })
  const usual = await lab.action({ command: 'run', inventory }, { verbose: false })
  expect(usual.log).toMatch(/::group::Greet\n.* \| hello\n/)
  expect(usual.log).not.toMatch(/: ok .*\((0|1)\.\ds\)/)
  expect((await lab.action({ command: 'run', inventory })).log).toContain('::group::Connect')
  const quiet = await lab.cli(['run', '--quiet'], { inventory, json: false })
  expect(quiet.log).toMatch(/^run of cluster default succeeded: 1 change \(.*\)\.\n$/)
})
