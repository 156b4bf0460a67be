import { afterAll, beforeAll, expect, it } from 'vitest'
import { actOnEc2, exampleWorkflow, pullRequestEvent as pullRequest } from '../e2e/example-workflows.js'
import { fleetDriver } from '../lab/ec2/drive-fleet.js'
import { startEc2Lab } from '../lab/ec2/ec2-lab.js'

let ec2, lab
beforeAll(async () => {
  ec2 = await startEc2Lab({ cluster: true })
  lab = ec2.lab
})
afterAll(() => ec2?.stop())

/** Runs the example with the lab's releases and no workers. */
async function act(example, event, payload = {}) {
  const workflow = exampleWorkflow(example, (spec) => {
    spec.ec2.workers.count = 0
    return { ...spec, ...lab.versions }
  })
  for (const { strategy } of Object.values(workflow.jobs)) {
    if (strategy) strategy.matrix.kubernetes = [lab.versions.kubernetes.version]
  }
  const { code, log } = await actOnEc2(ec2, workflow, event, payload)
  expect(code, log).toBe(0)
  return log
}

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

it('a scheduled reap', async () => {
  await fleetDriver(ec2)('expired').up()
  expect(instanceIds()).toHaveLength(1)
  const Resources = ec2.existing().map(({ id }) => id)
  await ec2.admin.createTags({ Resources, Tags: [{ Key: 'k8s-bootstrap:expires', Value: '2020-01-01T00:00:00Z' }] })
  await act('ec2-reap', 'schedule')
  expect(ec2.existing()).toEqual([])
})
