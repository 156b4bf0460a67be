import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { parse, stringify } from 'yaml'
import { REPOSITORY, startEc2Lab } from '../lab/ec2/ec2-lab.js'
import { GITHUB_TOKEN } from '../lab/ec2/github.js'
import { condaTool } from '../lab/lab.js'
import { projectPath } from '../lab/process.js'

let ec2, lab, tools
beforeAll(async () => {
  tools = await Promise.all([condaTool('act'), condaTool('nodejs')])
  ec2 = await startEc2Lab({ cluster: true })
  lab = ec2.lab
  mkdirSync(join(lab.workspace, 'action'))
  for (const path of ['action.yml', 'dist'])
    cpSync(projectPath(path), join(lab.workspace, 'action', path), { recursive: true })
})
afterAll(() => ec2?.stop())

/** The example with the lab's releases and no workers, and its credentials already in the environment. */
function forTheLab(example) {
  const workflow = parse(readFileSync(projectPath(`examples/${example}.yml`), 'utf8'))
  for (const job of Object.values(workflow.jobs)) {
    if (job.strategy) job.strategy.matrix.kubernetes = [lab.versions.kubernetes.version]
    job.steps = job.steps.filter(({ uses }) => !uses?.startsWith('aws-actions/'))
    for (const inputs of job.steps.flatMap((step) => (step.with?.inventory ? step.with : []))) {
      const spec = { ...parse(inputs.inventory), ...lab.versions }
      spec.ec2.workers.count = 0
      inputs.inventory = stringify(spec)
    }
  }
  return stringify(workflow)
}

async function act(example, event, payload = {}) {
  const [workflow, eventFile] = [join(lab.workspace, 'workflow.yml'), join(lab.workspace, 'event.json')]
  writeFileSync(workflow, forTheLab(example))
  writeFileSync(eventFile, JSON.stringify(payload))
  await ec2.front.network.changeRunner()
  const { code, log } = await lab.run(
    [
      ...['act', event, '--workflows', workflow, '--eventpath', eventFile, '--platform', 'ubuntu-latest=-self-hosted'],
      ...['--local-repository', `org/k8s-bootstrap@v1=${join(lab.workspace, 'action')}`],
      ...['--action-offline-mode', '--no-cache-server', '--container-daemon-socket', '-'],
      ...['--secret', 'CLUSTER_SSH_KEY', '--secret', `GITHUB_TOKEN=${GITHUB_TOKEN}`],
      ...Object.entries(ec2.user().env).flatMap((pair) => ['--env', pair.join('=')]),
    ],
    {
      env: {
        PATH: [...tools, lab.gateway.env.PATH].join(':'),
        CLUSTER_SSH_KEY: lab.key,
        ACT_DISABLE_VERSION_CHECK: '1',
        DOCKER_HOST: `unix://${lab.workspace}/no-docker.sock`,
      },
    },
  )
  expect(code, log).toBe(0)
  return log
}

const pullRequest = (action) => ({ action, pull_request: { number: 9, head: { repo: { full_name: REPOSITORY } } } })
const instanceIds = () => ec2.front.instances.live.map(({ id }) => id)
const NODE_IS_READY = /\| control-plane-1 +Ready +control-plane +\d/

it('a cluster within one job', async () => {
  expect(await act('ec2-one-job', 'pull_request', pullRequest('opened'))).toMatch(NODE_IS_READY)
  expect(ec2.existing()).toEqual([])
})

it('a cluster that is kept across pushes, and removed on close', async () => {
  await act('ec2-pull-request', 'pull_request', pullRequest('opened'))
  const ids = instanceIds()
  expect(await act('ec2-pull-request', 'pull_request', pullRequest('synchronize'))).toMatch(NODE_IS_READY)
  expect([instanceIds(), ec2.existing({ rule: 'runner' })]).toEqual([ids, []])
  await act('ec2-pull-request', 'pull_request', pullRequest('closed'))
  expect(ec2.existing()).toEqual([])
  expect(ec2.github.comments.map(({ body }) => body)).toEqual([expect.stringContaining('pr-9 was removed')])
})

it('a nightly rebuild, and a scheduled reap', async () => {
  await act('ec2-nightly', 'schedule')
  const old = instanceIds()
  const slip = { name: 'nightly', ec2: { ttl: '1h', workers: { type: 't3.mdium' } } }
  expect((await lab.action({ command: 'rebuild', inventory: slip }, { env: ec2.user().env })).code).toBe(1)
  expect(instanceIds()).toEqual(old)

  expect(await act('ec2-nightly', 'schedule')).toMatch(NODE_IS_READY)
  expect(instanceIds().map((id) => old.includes(id))).toEqual([false])

  const Resources = ec2.existing().map(({ id }) => id)
  await ec2.admin.createTags({ Resources, Tags: [{ Key: 'k8s-bootstrap:expires', Value: '2020-01-01T00:00:00Z' }] })
  await act('ec2-reap', 'schedule')
  expect(ec2.existing()).toEqual([])
})
