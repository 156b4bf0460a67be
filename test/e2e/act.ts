import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { condaTool, type Lab } from '../lab/lab.js'
import { projectPath } from '../lab/process.js'

export const actTools = () => Promise.all([condaTool('act'), condaTool('nodejs')])

/** Runs a workflow straight on the runner, in a checkout that has the action and no node_modules. */
export async function act(lab: Lab, workflow: string, flags: string[] = []) {
  for (const path of ['action.yml', 'dist']) cpSync(projectPath(path), join(lab.workspace, path), { recursive: true })
  const command = [
    ...['act', 'push', '--workflows', projectPath(workflow), '--platform', 'ubuntu-latest=-self-hosted'],
    ...['--action-offline-mode', '--no-cache-server', '--container-daemon-socket', '-'],
    ...['--secret', 'SSH_KEY', '--secret', 'GITHUB_TOKEN=unused', '--var', `KNOWN_HOSTS=${lab.knownHosts}`],
  ]
  return lab.run([...command, ...flags], {
    env: {
      PATH: [...(await actTools()), lab.gateway.env.PATH].join(':'),
      SSH_KEY: lab.key,
      ACT_DISABLE_VERSION_CHECK: '1',
      DOCKER_HOST: `unix://${lab.workspace}/no-docker.sock`,
    },
  })
}
