import { dirname, join } from 'node:path'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { startEc2Lab } from '../lab/ec2/ec2-lab.js'

let ec2
beforeAll(async () => void (ec2 = await startEc2Lab()))
afterAll(() => ec2?.stop())

/** Launches an instance and stops in its first task, so no cluster is built. */
async function launch(repository, teardown) {
  const tasks = [{ at: 'start', run: 'echo "starting $NODE_NAME"; false' }, ...teardown]
  const inputs = { inventory: { ec2: {}, tasks }, 'on-failure': 'keep', 'ssh-private-key': undefined }
  const main = await ec2.lab.action(inputs, { env: ec2.user(repository).env })
  expect(main.log).toContain('| starting control-plane-1')
  return main
}

it.concurrent('the post step tears down with the key of the job, and a failure keeps nothing alive', async () => {
  const main = await launch('a/fails', [
    { at: 'teardown', fetch: { from: '/etc/ssh/ssh_host_ed25519_key.pub', to: 'last' } },
    { at: 'teardown', run: 'echo "leaving $NODE_NAME"; false' },
  ])
  const config = main.outputs['ssh-config']
  expect(await ec2.lab.check(['ssh', '-F', config, 'control-plane-1', 'id -un'])).toBe('ubuntu')
  const pinned = await ec2.lab.check(['cat', join(dirname(config), 'known_hosts')])
  const { code, log } = await main.post()
  expect(code, log).toBe(0)
  expect(log).toMatch(/\| leaving control-plane-1[^]*::warning.*exit status 1/)
  expect(ec2.existing({ repository: 'a/fails' })).toEqual([])
  // Only the key that replaced the one from user data.
  expect(pinned).toBe(`host-1 ${await ec2.lab.check('cat last/control-plane-1/*.pub')}`)
})

it.concurrent('a teardown whose file is gone keeps nothing alive', async () => {
  await ec2.lab.check('touch gone')
  const main = await launch('a/gone', [{ at: 'teardown', copy: { from: 'gone', to: '/gone' } }])
  await ec2.lab.check('rm gone')
  const { code, log } = await main.post()
  expect(code, log).toBe(0)
  expect(log).toContain('The teardown tasks were not run.')
  expect(ec2.existing({ repository: 'a/gone' })).toEqual([])
})

it.concurrent('a patch outlives the TTL, and an up that cannot log in promises no later expiry', async () => {
  const { lab } = ec2
  const { env } = ec2.user('a/expiry')
  const cli = (args, more) => lab.cli(args, { inventory: { name: 'old', ec2: { ttl: '1h' }, ...more }, env })
  await cli(['up', '--on-failure', 'keep'], { tasks: [{ at: 'start', run: 'false' }] })
  const [{ id, tags }] = ec2.existing({ repository: 'a/expiry', role: 'control-plane' })
  const expires = tags['k8s-bootstrap:expires']

  await lab.check(['ssh-keygen', '-q', '-t', 'ed25519', '-N', '', '-f', 'stranger'])
  const locked = await cli(['up', '--ttl', '9h', '--ssh-key', 'stranger'])
  expect([locked.code, locked.log]).toEqual([1, expect.stringContaining(`Expires: ${expires}`)])
  expect(locked.log).not.toContain('No control plane')

  const host = await ec2.front.instances.get(id).host
  await host.check('echo $(($(date +%s) + 20)) >/etc/k8s-bootstrap-expires.v1')
  const patch = { snapshot: 'files', paths: ['/srv'], tasks: [{ run: 'sleep 45' }] }
  const { code, log } = await cli(['patch'], { patch })
  expect(code, log).toBe(0)
  expect(Number(await host.check('echo $(($(cat /etc/k8s-bootstrap-expires.v1) - $(date +%s)))'))).toBeLessThan(180)
})
