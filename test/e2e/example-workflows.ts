import { cpSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse, stringify } from 'yaml'
import { REPOSITORY, type Ec2Lab } from '../lab/ec2/ec2-lab.js'
import { GITHUB_TOKEN } from '../lab/ec2/github.js'
import { ROLE } from '../lab/ec2/sts.js'
import { projectPath } from '../lab/process.js'
import { actTools } from './act.js'

/** A workflow from examples, with each inventory as `change` gives it. act knows no background steps, so they run in turn. */
export function exampleWorkflow(name: string, change: (spec) => object) {
  const workflow = parse(readFileSync(projectPath(`examples/${name}.yml`), 'utf8'))
  for (const job of Object.values(workflow.jobs)) {
    job.steps = job.steps.filter(({ wait }) => !wait)
    for (const step of job.steps) {
      delete step.background
      if (step.with?.inventory) step.with.inventory = stringify(change(parse(step.with.inventory)))
    }
  }
  return workflow
}

export const pullRequestEvent = (action: string) => ({
  action,
  pull_request: { number: 9, head: { repo: { full_name: REPOSITORY } } },
})

/** Fills a folder with a workflow, its event and the action. Gives the command that runs it where the folder is `seenAs`. */
export function prepareAct(
  folder: string,
  workflow: object,
  event: string,
  payload: object,
  seenAs = folder,
): string[] {
  for (const path of ['action.yml', 'dist'])
    cpSync(projectPath(path), join(folder, 'action', path), { recursive: true })
  writeFileSync(join(folder, 'workflow.yml'), stringify(workflow))
  writeFileSync(join(folder, 'event.json'), JSON.stringify(payload))
  return [
    ...['act', event, '--workflows', `${seenAs}/workflow.yml`, '--eventpath', `${seenAs}/event.json`],
    ...['--platform', 'ubuntu-latest=-self-hosted', '--local-repository', `org/k8s-bootstrap@v1=${seenAs}/action`],
    ...['--action-offline-mode', '--no-cache-server', '--container-daemon-socket', '-'],
    ...['--artifact-server-path', `${seenAs}/artifacts`, '--artifact-server-addr', '127.0.0.1'],
    ...['--secret', `GITHUB_TOKEN=${GITHUB_TOKEN}`, '--env', `GITHUB_REPOSITORY=${REPOSITORY}`],
  ]
}

/** Runs a workflow on a new runner of the lab's EC2, which has an OIDC token and no credentials. */
export async function actOnEc2(
  ec2: Ec2Lab,
  workflow: object,
  event: string,
  payload = {},
  more: { env?: object; tools?: string[]; flags?: string[] } = {},
) {
  const { lab } = ec2
  const folder = mkdtempSync(join(lab.gateway.dir, 'tmp/act-'))
  const subject = `repo:${REPOSITORY}:${event === 'pull_request' ? event : 'ref:refs/heads/main'}`
  const { ACTIONS_ID_TOKEN_REQUEST_TOKEN, ...job } = ec2.oidcJob(subject)
  await ec2.front.network.changeRunner()
  const command = [
    ...prepareAct(folder, workflow, event, payload),
    ...['--secret', 'CLUSTER_SSH_KEY', '--var', `AWS_ROLE=${ROLE}`],
    ...(more.flags ?? []),
    ...Object.entries(job).flatMap((pair) => ['--env', pair.join('=')]),
  ]
  const env = {
    PATH: [...(await actTools()), ...(more.tools ?? []), lab.gateway.env.PATH].join(':'),
    CLUSTER_SSH_KEY: lab.key,
    ACTIONS_ID_TOKEN_REQUEST_TOKEN,
    ACT_DISABLE_VERSION_CHECK: '1',
    DOCKER_HOST: `unix://${folder}/no-docker.sock`,
    ...more.env,
  }
  return { ...(await lab.run(command, { env })), artifacts: join(folder, 'artifacts') }
}
