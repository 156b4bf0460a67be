import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { dropConnections, stallInspection } from '../e2e/host-layouts.js'
import { CLIENTS, folderWith, PASSWORD, startLoginBench } from '../e2e/login-bench.js'
import { machinePackages } from '../lab/setup/machine.js'

let bench, lab, box, jump
beforeAll(async () => void ({ lab, box, jump } = bench = await startLoginBench()))
afterAll(() => lab?.stop())

const env = { K8S_BOOTSTRAP_SSH_PASSWORD: PASSWORD }
const expectEnd = ({ code, log }, status, text) => expect([code, log]).toEqual([status, expect.stringContaining(text)])

describe.each(CLIENTS)('with the %s client, a password', (client) => {
  const spec = (user, ssh = {}) => ({ ssh: { client, user, ...ssh }, hosts: { 'control-plane': [box.address] } })
  async function newUser(name, more = '', host = box) {
    await bench.addPasswordUser(host, `${name}-${client}`, more && `${more} ${name}-${client}`)
    return `${name}-${client}`
  }

  it("of the inventory's answers PAM, and comes before the input", async () => {
    const vars = { ansible_host: box.address, ansible_user: await newUser('typed-a'), ansible_ssh_pass: PASSWORD }
    const files = { 'hosts.yml': JSON.stringify({ masters: { hosts: { first: vars } } }) }
    const tasks = [{ run: 'cat /etc/hostname' }]
    const own = { ansible: { inventory: 'hosts.yml' }, ssh: { client }, tasks }
    const run = await bench.run(files, { spec: own, env: { K8S_BOOTSTRAP_SSH_PASSWORD: 'for other hosts' } })
    expectEnd(run, 0, 'box')
    expect(run.log).not.toContain(PASSWORD)
  })

  it.each(['plain', 'typed'])('that has expired is named so (%s)', async (kind) => {
    const user = await newUser(`${kind}-old`, 'chage -d 0')
    expectEnd(await bench.run({}, { spec: spec(user), env }), 1, 'has expired')
    expect(await bench.passwordsTried(box, user)).toBe(1)
  })

  it('goes to no host whose key is unknown', async () => {
    const user = await newUser('both-stranger')
    expectEnd(await bench.run({}, { spec: spec(user), env, args: ['--known-hosts', '/dev/null'] }), 1, 'is not known')
    expect(await bench.passwordsTried(box, user)).toBe(0)
  })

  it('goes through a bastion, and not to it', async () => {
    const user = await newUser('both-behind')
    expectEnd(await bench.run({}, { spec: spec(user, { bastion: `admin@${jump.address}` }), env }), 0, 'root on box')
    await newUser('both-behind', '', jump)
    const refused = await bench.run({}, { spec: spec(user, { bastion: jump.address }), env })
    expectEnd(refused, 1, `${jump.address} refused the login`)
    expect(await bench.passwordsTried(jump, user)).toBe(0)
  })

  it("of the bastion's own opens the bastion", async () => {
    const gate = { ansible_user: await newUser('plain-gate', '', jump), ansible_password: PASSWORD }
    const hosts = {
      masters: { hosts: { [bench.inner.address]: { ansible_user: 'admin' } } },
      bastion: { hosts: { [jump.address]: gate } },
    }
    const own = { ansible: { inventory: 'hosts.yml' }, ssh: { client } }
    expectEnd(await bench.run({ 'hosts.yml': JSON.stringify(hosts) }, { spec: own }), 0, 'root on inner')
  })

  it("in a ProxyCommand's sshpass opens the jump host, and a wrong one is tried once", async () => {
    const user = await newUser('both-passed', '', jump)
    const run = (password) => {
      const proxy = `-o ProxyCommand="sshpass -e ssh -W %h:%p ${user}@${jump.address}"`
      const hosts = `[masters]\n${bench.inner.address} ansible_user=admin ansible_ssh_common_args='${proxy}'`
      return bench.run({ 'hosts.ini': hosts }, { spec: { ssh: { client } }, env: { SSHPASS: password } })
    }
    expectEnd(await run('not this one'), 1, `${jump.address} refused the password`)
    expect(await bench.passwordsTried(jump, user)).toBe(1)
    expectEnd(await run(PASSWORD), 0, 'root on inner')
  })

  it("gets its turn although an agent's keys use up MaxAuthTries", async () => {
    const cwd = folderWith(lab, {})
    const agent = lab.spawn(['ssh-agent', '-D', '-a', 'agent'], { cwd })
    await agent.waitFor('Agent pid')
    const withAgent = { ...env, SSH_AUTH_SOCK: `${cwd}/agent` }
    const fill = `for n in 1 2 3 4 5 6 7; do ssh-keygen -q -t ed25519 -N '' -f $n; ssh-add -q $n; done`
    await lab.check(fill, { cwd, env: withAgent })
    const run = await bench.run({}, { spec: spec(await newUser('both-crowd')), env: withAgent })
    agent.kill()
    expectEnd(run, 0, 'root on box')
  })

  it('that was right is used again after a drop', async () => {
    const user = await newUser('both-again')
    const stall = await stallInspection(box)
    const run = lab.startCli(['plan'], { inventory: { ...lab.versions, ...spec(user) }, env })
    await stall.begun()
    await dropConnections(box)
    expectEnd(await run.done, 0, 'box at')
    expect(await bench.passwordsTried(box, user)).toBe(2)
  })

  it('that was wrong is not tried again by later steps of the job', async () => {
    const user = await newUser('both-job')
    const inputs = { command: 'status', inventory: spec(user), 'ssh-password': 'a mistaken one' }
    const job = { env: { RUNNER_TEMP: folderWith(lab, {}) } }
    const step = await lab.action(inputs, job)
    expectEnd(step, 1, 'refused the password')
    expectEnd(await lab.action(inputs, job), 1, 'in an earlier step')
    const post = await step.post({ env: { 'INPUT_JOB-STATUS': 'failure' } })
    expect(await bench.passwordsTried(box, user), post.log).toBe(1)
  })
})

it('does not go to an ssh that a ProxyCommand starts', async () => {
  await Promise.all([box, jump].map((host) => bench.addPasswordUser(host, 'both-proxied')))
  const inner = `/usr/bin/ssh -o UserKnownHostsFile=${lab.knownHostsFile} -W %h:%p both-proxied@${jump.address}`
  const spec = { ssh: { user: 'both-proxied' }, hosts: { 'control-plane': [box.address] } }
  const run = await bench.run({ '.ssh/config': `Host ${box.address}\n ProxyCommand ${inner}\n` }, { spec, env })
  expectEnd(run, 1, 'never gets the password')
  expect(await bench.passwordsTried(jump, 'both-proxied')).toBe(0)
})

describe('sshpass that OpenSSH runs', () => {
  beforeAll(() => machinePackages(['sshpass']))

  it.each([
    ['inventory', (proxy) => ({ more: `ansible_ssh_common_args='-o ProxyCommand="${proxy}"'`, config: '' })],
    ['config', (proxy) => ({ more: '', config: `Host ${bench.inner.address}\n ProxyCommand ${proxy}\n` })],
  ])('from the %s opens the jump host, and tries a wrong password once', async (name, place) => {
    const user = `both-${name}`
    await bench.addPasswordUser(jump, user)
    const { more, config } = place(`sshpass -f secret ssh -W %h:%p ${user}@${jump.address}`)
    const files = { 'hosts.ini': `[masters]\n${bench.inner.address} ansible_user=admin ${more}`, '.ssh/config': config }
    const run = (secret, options = {}) => bench.run({ ...files, secret }, options)
    expectEnd(await run(PASSWORD, { args: ['--known-hosts', '/dev/null'] }), 1, 'is not known')
    expect(await bench.passwordsTried(jump, user)).toBe(0)
    expectEnd(await run('not this one'), 1, 'was refused its own login')
    expect(await bench.passwordsTried(jump, user)).toBe(1)
    expectEnd(await run(PASSWORD), 0, 'root on inner')
    // A host that is down is no refusal, or a reboot would not be waited for.
    expectEnd(await run(PASSWORD, { spec: { ssh: { port: 1 } } }), 1, 'No SSH connection')
    expectEnd(await run(PASSWORD, { env: { K8S_BOOTSTRAP_SSH_PASSPHRASE: 'for a key' } }), 0, 'root on inner')
  })
})
