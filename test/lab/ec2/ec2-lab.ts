import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { EC2 } from '@aws-sdk/client-ec2'
import { GATEWAY, startLab, type LabOptions } from '../lab.js'
import { cloudImage } from './cloud-image.js'
import { ADMIN, Ec2Front } from './front.js'
import { standInGitHub } from './github.js'
import { documentedPolicy, type Statement } from './iam.js'
import { listenOnRunner } from './listen.js'
import { startMoto } from './moto.js'
import { CHECK_IP_HOST } from './network.js'
import { REQUEST_TOKEN, standInSts } from './sts.js'

export const REGION = 'eu-west-1'
export const REPOSITORY = 'example/project'

export type Ec2Lab = Awaited<ReturnType<typeof startEc2Lab>>

/** A lab with an EC2 endpoint, and a default VPC that has a way out. */
export async function startEc2Lab(options: LabOptions = {}) {
  await cloudImage()
  const lab = await startLab({ ...options, names: { [CHECK_IP_HOST]: GATEWAY, ...options.names } })
  try {
    const front = new Ec2Front(lab, await startMoto(lab))
    await front.network.changeRunner()
    const [onRunner, here] = [front.createServer(), front.createServer()]
    const runnerEndpoint = await listenOnRunner(lab, onRunner)
    const github = standInGitHub()
    const githubEndpoint = await listenOnRunner(lab, github.server)
    const sts = standInSts(front, REPOSITORY)
    const stsEndpoint = await listenOnRunner(lab, sts.server)
    await once(here.listen(0, '127.0.0.1'), 'listening')
    const endpoint = `http://127.0.0.1:${(here.address() as AddressInfo).port}`
    const admin = new EC2({ region: REGION, endpoint, credentials: { accessKeyId: ADMIN, secretAccessKey: 'none' } })
    await routeDefaultVpc(admin)

    /** New credentials, held to the documented policy unless another is given. */
    const user = (repository = REPOSITORY, policy: Statement[] = documentedPolicy(repository)) => {
      const caller = `user${front.policies.size}`
      front.policies.set(caller, policy)
      return {
        caller,
        /** For the product, on the runner. */
        env: {
          AWS_ACCESS_KEY_ID: caller,
          AWS_SECRET_ACCESS_KEY: 'none',
          AWS_REGION: REGION,
          AWS_ENDPOINT_URL_EC2: runnerEndpoint,
          AWS_ENDPOINT_URL_ELASTIC_LOAD_BALANCING_V2: runnerEndpoint,
          GITHUB_API_URL: githubEndpoint,
          GITHUB_REPOSITORY: repository,
        },
        /** For an SDK client in the test's own process. */
        client: { endpoint, credentials: { accessKeyId: caller, secretAccessKey: 'none' } },
      }
    }

    /** The variables of a job that has `id-token: write`, and neither credentials nor a region. */
    const oidcJob = (subject = `repo:${REPOSITORY}:pull_request`) => ({
      ACTIONS_ID_TOKEN_REQUEST_URL: `${stsEndpoint}/token?${new URLSearchParams({ subject })}`,
      ACTIONS_ID_TOKEN_REQUEST_TOKEN: REQUEST_TOKEN,
      AWS_ENDPOINT_URL_EC2: runnerEndpoint,
      AWS_ENDPOINT_URL_ELASTIC_LOAD_BALANCING_V2: runnerEndpoint,
      AWS_ENDPOINT_URL_STS: stsEndpoint,
      GITHUB_API_URL: githubEndpoint,
      GITHUB_REPOSITORY: REPOSITORY,
    })

    /** What makes a job one for this pull request. */
    const pullRequest = (number: number, state = 'open') => {
      const GITHUB_EVENT_PATH = join(lab.gateway.dir, `event-${number}-${state}.json`)
      writeFileSync(GITHUB_EVENT_PATH, JSON.stringify({ pull_request: { number, state } }))
      return { GITHUB_EVENT_NAME: 'pull_request', GITHUB_EVENT_PATH }
    }

    /** What exists now, instances that are shutting down included, by the front's own record. */
    const existing = (tags: Record<string, string> = {}) =>
      [...front.ledger.values()]
        .filter(({ id }) => front.instances.get(id)?.state !== 'terminated')
        .filter((entry) => Object.entries(tags).every(([key, value]) => entry.tags[`k8s-bootstrap:${key}`] === value))

    const stop = async () => {
      for (const server of [onRunner, here, github.server, sts.server]) server.close().closeAllConnections()
      front.balancers.stop()
      await lab.stop()
    }
    // `admin` is an SDK client that may do anything, with no lag. `sts` is held to docs/trust-policy.json.
    return { lab, front, admin, github, sts, user, oidcJob, pullRequest, existing, stop }
  } catch (error) {
    await lab.stop()
    throw error
  }
}

async function routeDefaultVpc(admin: EC2): Promise<void> {
  const [{ VpcId, RouteTableId }] = (await admin.describeRouteTables({})).RouteTables!
  const GatewayId = (await admin.createInternetGateway({})).InternetGateway!.InternetGatewayId
  await admin.attachInternetGateway({ VpcId, InternetGatewayId: GatewayId })
  await admin.createRoute({ RouteTableId, GatewayId, DestinationCidrBlock: '0.0.0.0/0' })
}
