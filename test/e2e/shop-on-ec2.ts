import { expect } from 'vitest'
import { startDocker } from '../lab/docker.js'
import type { Ec2Lab } from '../lab/ec2/ec2-lab.js'
import { helmBin } from '../lab/setup/helm-site.js'
import { setUpShop } from '../lab/shop.js'
import { actOnEc2, exampleWorkflow, pullRequestEvent } from './example-workflows.js'

/** Runs examples/test-on-ec2.yml with these steps at its end. The application must answer, and nothing be left. */
export async function testShopOnEc2(ec2: Ec2Lab, addons: 'all' | 'ingress', lastSteps: object[]) {
  const [keys, docker, helm] = await Promise.all([setUpShop(ec2.lab, addons), startDocker(ec2.lab), helmBin()])
  const workflow = exampleWorkflow('test-on-ec2', (spec) => ({ ...spec, ...keys }))
  workflow.jobs.test.steps.push(...lastSteps)
  const more = { env: docker.env, tools: [helm] }
  const run = await actOnEc2(ec2, workflow, 'pull_request', pullRequestEvent('opened'), more).finally(docker.stop)
  expect(run.log).toMatch(/\| Welcome to the shop\n.*\| Visit 1\n/)
  expect(ec2.existing(), run.log).toEqual([])
  return run
}
