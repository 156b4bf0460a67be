import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { startEc2Lab } from '../lab/ec2/ec2-lab.js'
import { GITHUB_TOKEN } from '../lab/ec2/github.js'
import { until } from '../lab/lab.js'
import { RELEASES, unpackRelease } from './released-product.js'

let ec2, lab
beforeAll(async () => {
  ec2 = await startEc2Lab({ cluster: true })
  lab = ec2.lab
  ec2.front.instances.boots = ({ tags }) => 'boots' in tags
})
afterAll(() => ec2?.stop())

async function succeed(args, options) {
  const { code, log, outputs } = await lab.cli(args, options)
  expect(code, log).toBe(0)
  return outputs
}

const instancesOf = (tags) => ec2.existing(tags).filter(({ type }) => type === 'instance')

describe.each(RELEASES)('what release %s launched on EC2', (release) => {
  let product
  beforeAll(() => void (product = unpackRelease(lab, release)))

  it('is found, renewed and removed from another runner', async () => {
    const repository = `kept/${release}`
    const { env } = ec2.user(repository)
    const inventory = { ...lab.versions, name: 'kept', ec2: { ttl: '1h', tags: { boots: 'yes' } } }
    const { nodes } = await succeed(['up'], { inventory, env, product })
    const host = await ec2.front.instances.get(nodes[0].instanceId).host
    const expiry = async () => Number(await host.check('cat /etc/k8s-bootstrap-expires.v1'))
    const firstExpiry = await expiry()
    await ec2.front.network.changeRunner()

    const status = await succeed(['status', '--cluster-name', 'kept'], { env })
    expect(status.nodes).toMatchObject(nodes)
    expect(await lab.kubectl(status.kubeconfig, ['get', '--raw', '/readyz'])).toBe('ok')

    await succeed(['up', '--ttl', '3h'], { inventory, env })
    expect(instancesOf({ repository }).map(({ id }) => id)).toEqual([nodes[0].instanceId])
    expect((await expiry()) - firstExpiry).toBeGreaterThanOrEqual(7200)

    await succeed(['down', '--cluster-name', 'kept'], { env })
    expect(ec2.existing({ repository })).toEqual([])
  })

  it('is reaped once it has expired or its pull request is closed, and no sooner', async () => {
    const repository = `reaped/${release}`
    const { env } = ec2.user(repository)
    const number = RELEASES.indexOf(release) + 1
    const clusters = () => [...new Set(ec2.existing({ repository }).map(({ tags }) => tags['k8s-bootstrap:cluster']))]
    const reap = () => succeed(['reap'], { env: { ...env, GITHUB_TOKEN }, credentials: false })

    // reap reads only tags, so these instances never boot, and the run is cancelled once they exist.
    async function launch(name, ttl, event = {}) {
      const inputs = { inventory: { ...lab.versions, name, ec2: { ttl } }, 'on-failure': 'keep' }
      const step = lab.startAction(inputs, { env: { ...env, ...event }, product })
      await until('the launch', () => instancesOf({ repository, cluster: name }).length > 0)
      step.kill('SIGINT')
      await step.done
      return instancesOf({ repository, cluster: name })[0]
    }
    // Release 1.0.0 did not tag when it tied a cluster to a pull request, so the name has to hold the number.
    const review = `pr-${number}`
    await launch(review, '1h', ec2.pullRequest(number))
    const { tags } = await launch('brief', '10s')
    await until('the expiry', () => Date.now() > Date.parse(tags['k8s-bootstrap:expires']))
    expect(clusters()).toEqual([review, 'brief'])

    await reap()
    expect(clusters()).toEqual([review])
    ec2.github.closed.add(number)
    await reap()
    expect(clusters()).toEqual([])
  })
})
