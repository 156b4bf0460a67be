import { afterAll, beforeAll, expect, it } from 'vitest'
import { COMMENT, looksAt } from '../e2e/ec2-looks.js'
import { startDocker } from '../lab/docker.js'
import { startEc2Lab } from '../lab/ec2/ec2-lab.js'
import { helmBin } from '../lab/setup/helm-site.js'
import { setUpShop } from '../lab/shop.js'

let ec2
const { commentsOn } = looksAt(() => ec2)
beforeAll(async () => void (ec2 = await startEc2Lab({ cluster: true })))
afterAll(() => ec2?.stop())

it("one step launches a cluster and deploys to it, and the pull request's comment links to the application", async () => {
  const { lab } = ec2
  const [keys, docker, helm] = await Promise.all([setUpShop(lab, 'ingress'), startDocker(lab), helmBin()])
  const env = { ...ec2.user().env, ...ec2.pullRequest(3), ...docker.env, PATH: `${helm}:${lab.gateway.env.PATH}` }
  await lab.check('docker build -t shop:ci .', { env })
  const application = { images: ['shop:ci'], charts: [{ name: 'shop', chart: './chart' }] }
  const inventory = { ...keys, ...application, ec2: { workers: { count: 1 } } }
  const up = await lab.action({ inventory, 'ssh-private-key': undefined, ...COMMENT }, { env })
  expect(up.code, up.log).toBe(0)

  const url = `http://${up.outputs['app-address']}/`
  expect(commentsOn(3)).toEqual([expect.stringContaining(url)])
  expect(await lab.check(['curl', '--fail', '--silent', '--retry', '5', url])).toBe('Welcome to the shop')
  expect([(await up.post()).code, ec2.existing()]).toEqual([0, []])
})
