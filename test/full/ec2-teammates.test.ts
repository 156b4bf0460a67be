import { afterAll, beforeAll, expect, it } from 'vitest'
import { startEc2Lab, type Ec2Lab } from '../lab/ec2/ec2-lab.js'
import type { CliOptions } from '../lab/product.js'
import { unpackRelease } from './released-product.js'

// One cluster's life, in order. Each `up` stops in its first task, so no Kubernetes is installed.
const [CP, W1, W2] = ['control-plane-1', 'worker-1', 'worker-2']
const FILE = '/home/ubuntu/.ssh/authorized_keys'

let ec2: Ec2Lab, env: Record<string, string>, original: string
const keys: Record<string, string> = {}

function cli(args: string, team: string[], { workers = 1, ...options }: CliOptions & { workers?: number } = {}) {
  const inventory = {
    ...ec2.lab.versions,
    name: 'staging',
    ec2: { ttl: '1h', workers: { count: workers } },
    ssh: team.length > 0 ? { 'authorized-keys': team.map((name) => keys[name]) } : undefined,
    tasks: [{ at: 'start', run: 'false' }],
  }
  return ec2.lab.cli(args.split(' '), { inventory, env, ...options })
}
const up = (team: string[], flags = '', options = {}) => cli(`up --on-failure keep${flags}`, team, options)

async function onHost(member: string, script: string) {
  const { id } = ec2.existing({ member }).find(({ id }) => id.startsWith('i-'))!
  return (await ec2.front.instances.get(id)!.host)!.check(script)
}

/** With no inventory, as a teammate would. */
async function logIn(name: string, member: string) {
  const args = ['ssh', '--cluster-name', 'staging', '--ssh-key', name, member, 'id -un']
  return (await ec2.lab.cli(args, { env, json: false, credentials: false })).log.trim()
}

beforeAll(async () => {
  ec2 = await startEc2Lab()
  env = ec2.user().env
  for (const [name, type] of Object.entries({ alice: 'ed25519', bob: 'ecdsa', carol: 'ed25519' })) {
    keys[name] = await ec2.lab.check(
      `ssh-keygen -q -t ${type} -N '' -C "${name}'s \\$(key)" -f ${name}; cat ${name}.pub`,
    )
  }
  keys.bob = await ec2.lab.check('ssh-keygen -e -f bob.pub')
  keys.own = await ec2.lab.check(['ssh-keygen', '-y', '-f', ec2.lab.keyFile])
  await up([], '', { product: unpackRelease(ec2.lab, '1.3.0') })
  // With no line end, as an editor may leave it. The worker has Flatcar's folder.
  await onHost(CP, `printf '%s' "${keys.carol.split(' ', 2).join(' ')} by hand" >>${FILE}`)
  await onHost(W1, `install -d -o ubuntu ${FILE}.d`)
  original = await onHost(CP, `cat ${FILE}`)
})
afterAll(() => ec2?.stop())

it('plan shows the keys, and a failed up takes them off again', async () => {
  const { log } = await cli('plan', ['alice'])
  const fingerprint = /SHA256:.{12}/.exec(await ec2.lab.check('ssh-keygen -l -f alice.pub'))![0]
  expect(log).toContain(`${CP}: would change - add alice's $(key) ${fingerprint}`)
  expect(await onHost(CP, `cat ${FILE}`)).toBe(original)
  expect((await cli('up', ['alice'])).log).toContain(`${CP}: rolled-back - add alice`)
  expect(await onHost(CP, `cat ${FILE}`)).toBe(original)
})

it('up lets teammates in, on instances of an earlier release and on new ones, and again changes nothing', async () => {
  const team = ['alice', 'bob', 'own']
  await up(team, '', { workers: 2 })
  expect([await logIn('alice', CP), await logIn('bob', W2)]).toEqual(['ubuntu', 'ubuntu'])
  expect(await onHost(W1, `stat -c '%U %a' ${FILE} ${FILE}.d/*; wc -l <${FILE}.d/k8s-bootstrap`)).toBe(
    'ubuntu 600\nubuntu 600\n3',
  )
  const { log } = await up(team, '', { workers: 2 })
  expect(log).toContain("Set teammates' keys")
  expect(log).not.toContain(': changed')
  const status = await cli('status --ssh-key alice', team, { workers: 2 })
  expect(status.log).toMatch(/Gather facts[^]*control-plane-1: ok/)
})

it("an instance is not launched with a teammate's key", async () => {
  const { log } = await cli('up --ssh-key alice', ['alice', 'bob', 'own'], { workers: 3 })
  expect(log).toContain("launched with a teammate's key")
  expect(
    ec2.existing({ member: 'worker-3' }).filter(({ id }) => ec2.front.instances.get(id)?.state === 'running'),
  ).toEqual([])
})

it('a key that is taken out leaves every instance, whatever limit and the inventory name, and stays off', async () => {
  const { log } = await cli(`up --limit ${CP}`, ['bob', 'own'])
  expect(log).toContain(`${W2}: take off alice`)
  for (const member of [CP, W1, W2]) expect(await onHost(member, `cat ${FILE}`)).not.toContain('alice')
  expect([await logIn('alice', W2), await logIn('bob', W2)]).toEqual([
    expect.stringContaining('refused the login'),
    'ubuntu',
  ])
})

it("the last ones go too, and the cluster's own key and the lines of others stay", async () => {
  const { log } = await up([], '', { workers: 2 })
  expect(log).toContain("it is the cluster's own key")
  expect(await onHost(CP, `cat ${FILE}`)).toBe(original)
  expect(await onHost(W1, `ls ${FILE}.d`)).toBe('')
  expect([await logIn(ec2.lab.keyFile, W1), await logIn('carol', CP)]).toEqual(['ubuntu', 'ubuntu'])
})
