import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { REPOSITORY, startEc2Lab } from '../lab/ec2/ec2-lab.js'
import { NO_ANSWER } from '../lab/ec2/front.js'
import { GITHUB_TOKEN } from '../lab/ec2/github.js'
import { ROLE } from '../lab/ec2/sts.js'
import { until } from '../lab/lab.js'
import { projectPath } from '../lab/process.js'
import { KUBERNETES } from '../lab/setup/kubernetes-site.js'

let ec2, lab
beforeAll(async () => {
  ec2 = await startEc2Lab()
  lab = ec2.lab
  ec2.front.instances.boots = ({ tags }) => 'boots' in tags
})
afterAll(() => ec2?.stop())

/** Runs the action in a repository of its own, and signals it once EC2 has carried out a call that it never answers. */
async function interrupt(repository, action, signal, inputs, moreEnv = {}) {
  const { caller, env } = ec2.user(repository)
  const step = lab.startAction({ 'ssh-private-key': undefined, ...inputs }, { env: { ...env, ...moreEnv } })
  let isSignalled = false
  ec2.front.intercept(async (call, next) => {
    const reply = await next(call)
    if (isSignalled || call.caller !== caller || call.action !== action || reply.status !== 200) return reply
    isSignalled = true
    step.kill(signal)
    return NO_ANSWER
  })
  return step.done
}

const typesIn = (repository) => [...new Set(ec2.existing({ repository }).map(({ type }) => type))].sort()
const reap = (repository, ...flags) =>
  lab.cli(['reap', ...flags], { env: { ...ec2.user(repository).env, GITHUB_TOKEN }, credentials: false })

describe.concurrent('the lines of defence', () => {
  it('a cancel cleans up in the main step', async () => {
    const main = await interrupt('a/cancel', 'RunInstances', 'SIGINT', { inventory: { ec2: { workers: {} } } })
    expect(main.outputs.result, main.log).toBe('rolled-back')
    expect(typesIn('a/cancel')).toEqual([])
  })

  it.each(['CreateSecurityGroup', 'RunInstances'])('the post step cleans up after a kill at %s', async (action) => {
    const repository = `a/${action.toLowerCase()}`
    const main = await interrupt(repository, action, 'SIGKILL', { inventory: { ec2: { workers: {} } } })
    expect([main.signal, typesIn(repository)]).toEqual(['SIGKILL', expect.arrayContaining(['security-group'])])
    // As the post step of a second configure-aws-credentials leaves them.
    const post = await main.post({ env: { AWS_ACCESS_KEY_ID: '', AWS_SECRET_ACCESS_KEY: '', AWS_REGION: '' } })
    expect(post.code, post.log).toBe(0)
    expect(typesIn(repository)).toEqual([])
  })

  it('a post step that begins beside its main step, with no state, stops that and then cleans up', async () => {
    // As the runner may start it after cancelling a background step, and in a container job.
    const env = { ...ec2.user('a/background').env, RUNNER_TEMP: mkdtempSync(join(lab.gateway.dir, 'tmp/job-')) }
    const inputs = { inventory: { ec2: { workers: {} } }, 'on-failure': 'keep', 'ssh-private-key': undefined }
    const main = lab.startAction(inputs, { env })
    await until('a launch', () => typesIn('a/background').includes('instance'))
    const post = await lab.run(['node', projectPath('dist/post.js')], { env: { ...env, GITHUB_ACTION: '__self' } })
    expect([post.code, post.log]).toEqual([0, expect.stringContaining('The main step is still running')])
    expect(main.child.exitCode).toBe(1)
    expect((await main.done).log).toContain('The job has ended.')
    expect(typesIn('a/background')).toEqual([])
  })

  it('the post step of the step that created a cluster removes what later steps rebuilt', async () => {
    const inputs = {
      inventory: {
        name: 'rebuilt',
        kubernetes: { version: KUBERNETES },
        ec2: { ttl: 'never' },
        rebuild: { order: 'old-first' },
      },
      cleanup: 'always',
      'on-failure': 'keep',
      'ssh-private-key': lab.key,
    }
    const steps = []
    for (const command of ['up', 'rebuild', 'rebuild']) {
      steps.push(await interrupt('a/rebuilt', 'RunInstances', 'SIGINT', { ...inputs, command }))
      expect(steps.at(-1).log).toContain('Stopping on SIGINT')
      const [{ id }] = ec2.existing({ repository: 'a/rebuilt', role: 'control-plane' })
      const plan = () => lab.cli(['plan'], { inventory: inputs.inventory, env: ec2.user('a/rebuilt').env })
      await until('reads to catch up', async () => (await plan()).log.includes(id))
    }
    for (const step of steps.toReversed()) {
      expect(typesIn('a/rebuilt'), step.log).toContain('instance')
      expect((await step.post()).code).toBe(0)
    }
    expect(typesIn('a/rebuilt')).toEqual([])
  })

  it('an instance that nobody logged in to ends at its TTL, and reap takes the rest', async () => {
    await interrupt('a/ttl', 'RunInstances', 'SIGKILL', { inventory: { ec2: { ttl: '10s', tags: { boots: 'yes' } } } })
    const [instance] = ec2.existing({ repository: 'a/ttl', role: 'control-plane' })
    await until('the instance to end', () => !typesIn('a/ttl').includes('instance'), 180_000)
    expect(ec2.front.instances.get(instance.id).reason).toBe('Client.InstanceInitiatedShutdown')
    expect(Date.now()).toBeGreaterThan(Date.parse(instance.tags['k8s-bootstrap:expires']))

    // The dead run's lock would only make reap wait out its lease.
    const [lock] = ec2.existing({ repository: 'a/ttl', rule: 'lock' })
    await ec2.admin.createTags({
      Resources: [lock.id],
      Tags: [{ Key: 'k8s-bootstrap:heartbeat', Value: '2020-01-01T00:00:00Z' }],
    })
    expect((await reap('a/ttl', '--dry-run')).stderr).toMatch(/remove 1 security group: it expired[^]*1 change to make/)
    expect(typesIn('a/ttl')).toContain('security-group')
    expect((await reap('a/ttl')).code).toBe(0)
    expect(typesIn('a/ttl')).toEqual([])
  })

  it('reap asks GitHub which pull requests are closed', async () => {
    await interrupt('a/closed', 'CreateSecurityGroup', 'SIGKILL', { inventory: { ec2: {} } }, ec2.pullRequest(7))
    await until('reap to see it', async () => (await reap('a/closed')).stderr.includes('expires 20'))
    ec2.github.closed.add(7)
    expect((await reap('A/Closed')).stderr).toContain('pull request #7 is closed')
    expect(typesIn('a/closed')).toEqual([])
  })

  it('reap spares what a job made on the merge of a pull request, and so does down of a misspelt name', async () => {
    const inputs = { inventory: { name: 'staging', ec2: { ttl: '30d' } }, 'ssh-private-key': lab.key }
    ec2.github.closed.add(8)
    await interrupt('a/merged', 'CreateSecurityGroup', 'SIGKILL', inputs, ec2.pullRequest(8, 'closed'))
    await until('reap to see it', async () => (await reap('a/merged')).stderr.includes('expires 20'))

    const { code, log } = await until('down to see it', async () => {
      const down = await lab.cli(['down', '--cluster-name', 'stagign'], { env: ec2.user('a/merged').env })
      return down.log.includes('staging') && down
    })
    expect(code, log).toBe(0)
    expect(log).toContain('There is no cluster named stagign')
    expect(log).not.toMatch(/succeeded|control-plane-1/)
    expect(typesIn('a/merged')).toContain('security-group')
  })
})

describe('role-to-assume', () => {
  const inputs = { 'role-to-assume': ROLE, inventory: { ec2: { region: 'eu-west-1' } }, 'ssh-private-key': undefined }

  it('outlasts its sessions, in the main step and in the post step', async () => {
    const { sessions, settings } = ec2.sts
    Object.assign(settings, { sessionMs: 5000, failures: 1 })
    const step = lab.startAction(inputs, { env: ec2.oidcJob('repo:example@1/project@2:ref:refs/heads/main') })
    const hasOutlasted = () => Date.now() > Math.min(...sessions.values())
    await until('a session to end', () => hasOutlasted() && typesIn(REPOSITORY).includes('instance'))
    step.kill('SIGKILL')
    const main = await step.done
    expect(main.masks.length).toBeGreaterThan(sessions.size)
    for (const key of sessions.keys()) sessions.set(key, 0)

    settings.sessionMs = 3_600_000
    const before = sessions.size
    const post = await main.post()
    expect([post.code, typesIn(REPOSITORY), sessions.size], post.log).toEqual([0, [], before + 1])
    expect(ec2.front.calls.filter(({ error }) => error === 'RequestExpired')).toEqual([])
  })

  it.concurrent.each([
    [
      'repo:example/project:ref:refs/heads/topic',
      {},
      1,
      'allows the subject repo:example/project:ref:refs/heads/topic',
    ],
    ['repo:example@1/other@3:pull_request', {}, 1, 'allows the subject repo:example@1/other@3:pull_request'],
    [undefined, { ACTIONS_ID_TOKEN_REQUEST_URL: '' }, 2, 'permissions: {id-token: write}'],
  ])('says what to allow when %s is refused', async (subject, env, status, fix) => {
    const { code, log } = await lab.action(inputs, { env: { ...ec2.oidcJob(subject), ...env } })
    expect([code, log]).toEqual([status, expect.stringContaining(fix)])
  })
})

describe.concurrent('before anything is launched', () => {
  it.each([
    [{ inventory: { name: 'kept', ec2: {} } }, /must state how long[^]*needs a key of your own/],
    [{ inventory: { ec2: {} }, cleanup: 'on-success' }, /needs a key of your own/],
    [{ inventory: { ec2: {} }, ttl: '6M' }, /ttl.*6M/],
    [{ inventory: { ec2: {} }, command: 'down' }, /down needs the name/],
    [{ inventory: { name: 'kept', ec2: { ttl: '1h' } }, command: 'rebuild' }, /needs a key of your own/],
  ])('%j is refused', async (inputs, message) => {
    const { caller, env } = ec2.user()
    const { code, log } = await lab.action({ ...inputs, 'ssh-private-key': undefined }, { env })
    expect([code, log]).toEqual([2, expect.stringMatching(message)])
    expect(ec2.front.calls.filter((call) => call.caller === caller)).toEqual([])
  })

  it('validate needs no AWS, and plan lists the launches', async () => {
    const inventory = { ec2: { image: 'rocky-9', workers: { name: 'gpu' } } }
    const { outputs } = await lab.cli(['validate'], { inventory })
    expect(outputs.hosts[1]).toEqual({
      name: 'gpu-1',
      address: null,
      port: 22,
      user: 'rocky',
      roles: ['worker'],
      groups: ['gpu'],
    })
    const plan = await lab.cli(['plan'], { inventory, env: ec2.user('a/plan').env })
    expect([plan.code, plan.stderr]).toEqual([0, expect.stringMatching(/gpu-1 .*launch on-demand t3.medium/)])
    expect(typesIn('a/plan')).toEqual([])
  })

  it('an aws_ec2 file finds instances that others launched', async () => {
    const TagSpecifications = [{ ResourceType: 'instance', Tags: [{ Key: 'Role', Value: 'master' }] }]
    const launch = { ImageId: 'ami-00000000000000001', MinCount: 1, MaxCount: 1, TagSpecifications }
    const { Instances } = await ec2.admin.runInstances(launch)
    const inventory = {
      plugin: 'aws_ec2',
      filters: { 'tag:Role': 'master' },
      hostnames: ['instance-id'],
      keyed_groups: [{ key: 'tags.Role', prefix: 'role' }],
      compose: { ansible_host: 'private_ip_address' },
    }
    const validate = () => lab.cli(['validate'], { inventory, env: ec2.user().env })
    const found = await until('it to be listed', async () => (await validate()).outputs.hosts[0])
    expect(found).toMatchObject({
      name: Instances[0].InstanceId,
      address: Instances[0].PrivateIpAddress,
      roles: ['control-plane'],
    })
  })
})
