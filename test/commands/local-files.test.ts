import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder } from '../action/front-process.js'
import { Testbed } from '../recording/testbed.js'

/** The testbed writes the inventory into a new folder for each command. */
function testbedIn(home, hosts, spec = { name: 'shop' }) {
  const testbed = new Testbed(hosts, spec)
  testbed.env.HOME = home
  return testbed
}

const kubeconfigsIn = (home) => readdirSync(join(home, '.kube/k8s-bootstrap')).filter((name) => name.endsWith('.yaml'))

test('a cluster has one kubeconfig, whatever the command, the inventory file and the source of its name', async () => {
  const home = scratchFolder()
  const testbed = testbedIn(home, 'cp1 cp2 cp3 w1')
  const path = (await testbed.prepare('up')).outcome.cluster.kubeconfig
  expect(path.replace(home, '~')).toMatch(/^~\/\.kube\/k8s-bootstrap\/shop-\w{8}\.yaml$/)
  const pathAfter = async (command) => (await testbed.prepare(command)).outcome.cluster.kubeconfig
  expect(await pathAfter('status')).toBe(path)
  testbed.spec = {}
  expect(await pathAfter('status --cluster-name shop')).toBe(path)
  testbed.hosts = 'cp3 cp2 cp1 w1'
  expect(await pathAfter('status --cluster-name shop')).toBe(path)
  expect(await pathAfter('rebuild --cluster-name shop')).toBe(path)
  expect(kubeconfigsIn(home)).toHaveLength(1)
})

test('clusters of one name on other hosts, and the holders of grants, have files of their own', async () => {
  const home = scratchFolder()
  const first = testbedIn(home, 'cp1')
  const path = (await first.prepare('up')).outcome.cluster.kubeconfig
  await testbedIn(home, 'cp2').prepare('up')
  const { issued } = (await first.prepare('kubeconfig --user alice')).outcome
  expect(issued.kubeconfig).toBe(path.replace(/yaml$/, 'alice.yaml'))
  expect(kubeconfigsIn(home)).toHaveLength(3)
})
