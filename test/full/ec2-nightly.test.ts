import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { stringify } from 'yaml'
import { actOnEc2, exampleWorkflow } from '../e2e/example-workflows.js'
import { startDocker } from '../lab/docker.js'
import { startEc2Lab } from '../lab/ec2/ec2-lab.js'
import { helmBin } from '../lab/setup/helm-site.js'
import { setUpShop } from '../lab/shop.js'

const BACKUP_KEY = 'a phrase that is long enough'

let ec2, lab, docker, helm, ip, workflow, inventory, uploader, artifact, kubeconfig
const instanceIds = () => ec2.front.instances.live.map(({ id }) => id)

// The lab cannot fetch actions/upload-artifact, so an action with the same inputs keeps the file.
function writeUploader() {
  const inputs = Object.fromEntries(['name', 'path', 'if-no-files-found', 'retention-days'].map((name) => [name, {}]))
  const run = `[ ! -e "\${{ inputs.path }}" ] || cp "\${{ inputs.path }}" ${artifact}`
  mkdirSync(uploader)
  const action = { name: 'Upload', inputs, runs: { using: 'composite', steps: [{ run, shell: 'sh' }] } }
  writeFileSync(join(uploader, 'action.yml'), stringify(action))
}

function night() {
  const flags = ['--secret', 'BACKUP_KEY', '--local-repository', `actions/upload-artifact@v6=${uploader}`]
  return actOnEc2(ec2, workflow, 'schedule', {}, { env: { ...docker.env, BACKUP_KEY }, flags, tools: [helm] })
}

beforeAll(async () => {
  ec2 = await startEc2Lab({ cluster: true })
  lab = ec2.lab
  const keys = await setUpShop(lab, 'ingress')
  ;[docker, helm] = await Promise.all([startDocker(lab), helmBin()])
  ip = ec2.front.elasticIps.allocate()
  ;[uploader, artifact] = ['uploader', 'artifact'].map((name) => join(lab.gateway.dir, 'tmp', name))
  writeUploader()
  // Every runner of the lab is among the team.
  const own = { address: ip.id, allow: ['10.77.0.0/16'], workers: { count: 0 } }
  workflow = exampleWorkflow('ec2-nightly', (spec) => (inventory = { ...spec, ...keys, ec2: { ...spec.ec2, ...own } }))
})
afterAll(async () => {
  await docker?.stop()
  await ec2?.stop()
})

it('builds staging on the first night, with nothing to back up', async () => {
  const { code, log } = await night()
  expect([code, existsSync(artifact)], log).toEqual([0, false])
  const status = await lab.cli(['status', '--kubeconfig', 'first-night'], { inventory, env: ec2.user().env })
  expect(status.code, status.log).toBe(0)
  kubeconfig = status.outputs.kubeconfig
  expect(readFileSync(kubeconfig, 'utf8')).toContain(`https://${ip.address}:6443`)
  await lab.kubectl(kubeconfig, ['create', 'configmap', 'monday'])
})

it('backs it up and replaces it on the second, and the first kubeconfig goes on working', async () => {
  const [old] = instanceIds()
  const { code, log } = await night()
  expect([code, existsSync(artifact)], log).toEqual([0, true])
  expect(instanceIds().map((id) => id === old)).toEqual([false])
  expect(await lab.kubectl(kubeconfig, ['get', 'configmaps'])).not.toContain('monday')
  expect(await lab.check(['curl', '--fail', '--silent', `http://${ip.address}/`])).toContain('Welcome to the shop')
  await lab.kubectl(kubeconfig, ['create', 'configmap', 'tuesday'])
})

it('leaves it serving on a night when the application is broken', async () => {
  const old = instanceIds()
  const dockerfile = join(lab.workspace, 'Dockerfile')
  const sound = readFileSync(dockerfile, 'utf8')
  writeFileSync(dockerfile, sound.replace('/www"]', '/missing"]'))
  const { code, log } = await night().finally(() => writeFileSync(dockerfile, sound))
  expect([code, instanceIds()], log).toEqual([1, old])
  expect(log).toMatch(/Summary - [^]*the new cluster was removed, and the old one still serves/)
  expect(await lab.check(['curl', '--fail', '--silent', `http://${ip.address}/`])).toContain('Welcome to the shop')
})

it("comes back from that night's backup after it was lost", async () => {
  const PATH = `${helm}:${lab.gateway.env.PATH}`
  const env = { ...ec2.user().env, ...docker.env, PATH, K8S_BOOTSTRAP_ENCRYPTION_KEY: BACKUP_KEY }
  await lab.check(['docker', 'build', '--tag', 'shop:ci', '.'], { env })
  for (const args of [['down'], ['restore', '--backup-file', artifact, '--images', 'shop:ci']]) {
    const { code, log } = await lab.cli(args, { inventory, env })
    expect(code, log).toBe(0)
  }
  expect(await lab.kubectl(kubeconfig, ['get', 'configmaps'])).toContain('tuesday')
  expect(await lab.check(['curl', '--fail', '--silent', `http://${ip.address}/`])).toContain('Welcome to the shop')
})
