import { setTimeout as sleep } from 'node:timers/promises'
import { stringify } from 'yaml'
import { Run } from '../../../src/engine/run.js'
import { loadInventory } from '../../../src/inventory/load-inventory.js'
import { Ec2 } from '../../../src/providers/ec2/api.js'
import { openEc2Fleet } from '../../../src/providers/ec2/open-fleet.js'
import { planReaping } from '../../../src/providers/ec2/reap-clusters.js'
import { withdrawRunner } from '../../../src/providers/ec2/runner-rules.js'
import { generateKeyPair } from '../../../src/remote/private-key.js'
import { REGION, REPOSITORY, type Ec2Lab } from './ec2-lab.js'

/** Short enough for tests, and long enough to outlast the front's lag on a busy machine. */
const PACE = { pollMs: 100, lagMs: 4000, leaseMs: 7000, terminationMs: 60_000 }

/** Hosts that let anyone in, and answer the one script whose output the provider reads. */
const hollowConnector = {
  connect: async () => ({
    ignoredProxyVariables: [],
    run: async () => ({ code: 0, stdout: generateKeyPair().publicKey, stderr: '' }),
    close: async () => {},
  }),
  close: async () => {},
}

/** Runs the provider's own steps in this process, on instances that boot nothing. */
export function fleetDriver(ec2Lab: Ec2Lab) {
  ec2Lab.front.instances.boots = () => false

  /** One step of one job. */
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- Each test sets the few that it cares about.
  return function job(name: string, spec: object = {}, options: Record<string, any> = {}) {
    const { repository = REPOSITORY, address = '203.0.113.1', signal = new AbortController().signal } = options
    const { caller, client } = ec2Lab.user(repository, options.policy)
    const warnings: string[] = []
    const log = { info() {}, warn: (text: string) => warnings.push(text), startGroup() {}, endGroup() {}, mask() {} }
    const run = { id: options.runId ?? caller, label: `job of ${caller}`, pullRequest: options.pullRequest }
    const common = { client, pace: { ...PACE, ...options.pace }, log, signal, run }

    async function open(purpose) {
      const inventory = await loadInventory({
        inventory: stringify({ ...options.spec, ec2: { region: REGION, ...spec } }),
        workspace: '/',
        env: {},
      })
      return openEc2Fleet({
        ...common,
        purpose,
        nameIsGenerated: options.nameIsGenerated ?? false,
        cluster: { repository, name },
        settings: inventory.source.ec2,
        ranges: inventory.kubernetes,
        ttlMs: options.ttlMs ?? 3_600_000,
        loginKey: 'ssh-ed25519 AAAA',
        connector: options.connector ?? hollowConnector,
        onLostLock: options.onLostLock,
        admission: {
          jobId: run.id,
          announce() {},
          findPublicAddress: async () => address,
          findAddressTowards: async () => '10.9.9.9',
        },
      })
    }

    async function perform(steps, planOnly = false) {
      const engine = new Run({ signal, observer() {}, planOnly })
      if (!(await engine.perform(steps)) && !options.keep) await engine.rollBack(AbortSignal.timeout(60_000))
      const failure = engine.rows.find((row) => row.failure)?.failure
      const changes = engine.rows
        .filter(({ status }) => status === 'changed')
        .map((row) => `${row.host}: ${row.detail}`)
      return { engine, result: engine.result, failure, changes, warnings }
    }

    async function access(purpose, launch, ...laterSteps) {
      const fleet = await open(purpose)
      const { steps, connect } = fleet.access(options.limit ?? fleet.members.map(({ name }) => name), { launch })
      const later = laterSteps.map((step) => ({ hosts: connect.hosts, afterAll: steps, ...step }))
      const ran = await perform([...steps, ...later], purpose === 'plan').finally(() => fleet.close())
      // The next job starts seconds later, by when reads show all that this one made.
      if (purpose !== 'plan') await sleep(ec2Lab.front.lagMs)
      return { ...ran, fleet, machine: (host: string) => ran.engine.results.get(connect, host) }
    }

    async function release(purpose) {
      const fleet = await open(purpose)
      return perform(fleet.release()).finally(() => fleet.close())
    }

    return {
      caller,
      up: (...laterSteps) => access('build', true, ...laterSteps),
      plan: () => access('plan', true),
      status: () => access('use', false),
      down: () => release('remove'),
      cleanUp: () => release('cleanup'),
      rehearse: async () => perform([(await open('build')).rehearse()]),
      withdraw: async () => withdrawRunner(await Ec2.open({ ...common, region: REGION }), run.id, signal),
      async reap({ dryRun = false, isClosed = async (number: number) => number < 0 } = {}) {
        const { step } = await planReaping({ ...common, region: REGION, repository, isClosed })
        return perform([step], dryRun)
      },
      calls: (action = '') =>
        ec2Lab.front.calls.filter((call) => call.caller === caller && call.action.startsWith(action)),
      /** Sees this job's calls of one kind, for as long as the lab runs. */
      intercept: (action: string, interceptor) =>
        ec2Lab.front.intercept((call, next) =>
          call.caller === caller && call.action.startsWith(action) ? interceptor(call, next) : next(call),
        ),
    }
  }
}
