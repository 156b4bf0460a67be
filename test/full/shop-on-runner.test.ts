import { cpSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { exampleWorkflow, prepareAct, pullRequestEvent } from '../e2e/example-workflows.js'
import { condaTool, debianLayer, startLab } from '../lab/lab.js'
import { helmBin } from '../lab/setup/helm-site.js'
import { setUpShop } from '../lab/shop.js'

let lab
beforeAll(async () => void (lab = await startLab({ cluster: true })))
afterAll(() => lab?.stop())

it("the example's workflow tests an application on a runner that has Docker, as a user with sudo", async () => {
  const tools = { act: await condaTool('act'), helm: await helmBin() }
  let command
  async function prepare(disk) {
    const keys = await setUpShop(lab, process.env.LAB_GIVEN ? 'all' : 'ingress', join(disk, 'srv/shop'))
    const workflow = exampleWorkflow('test-on-runner', (spec) => ({ ...spec, ...keys }))
    workflow.jobs.test.steps.push({ run: 'kubectl get nodes --no-headers; docker image inspect -f "{{.Os}}" shop:ci' })
    mkdirSync(join(disk, 'srv/act'))
    command = prepareAct(join(disk, 'srv/act'), workflow, 'pull_request', pullRequestEvent('opened'), '/srv/act')
    for (const [name, bin] of Object.entries(tools)) cpSync(join(bin, name), join(disk, 'usr/bin', name))
    cpSync(process.execPath, join(disk, 'usr/bin/node'), { dereference: true })
  }
  const layer = await debianLayer(['docker.io'], 'usermod --append --groups docker admin')
  const runner = await lab.addHost({ name: 'runner', layers: [layer], prepare })

  const { code, log } = await runner.exec(`
    systemctl stop ssh; chown -R admin /srv; cd /srv/shop
    HOME=/home/admin ACT_DISABLE_VERSION_CHECK=1 setpriv --reuid admin --regid admin --init-groups ${command.join(' ')}`)
  expect(code, log).toBe(0)
  expect(log).toMatch(/\| Welcome to the shop\n.*\| Visit 1\n[^]*\| runner +Ready .*\n.*\| linux\n/)
})
