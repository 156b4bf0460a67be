// `npm run demo`: the built action makes a cluster of three lab hosts.
import { readFileSync } from 'node:fs'
import { createInterface } from 'node:readline'
import type { Readable } from 'node:stream'
import { stringify } from 'yaml'
import { startLab } from './lab.js'
import { projectPath, say } from './process.js'
import { labObstacle } from './support.js'

/** Shows an action's output as GitHub would: workflow commands obeyed, secrets hidden. */
function showLog(stdout: Readable): void {
  const secrets: string[] = []
  createInterface(stdout).on('line', (line) => {
    const [, command, value = ''] = /^::([a-z-]+).*?::(.*)/.exec(line) ?? []
    const text = command ? decodeURIComponent(value) : line
    if (command === 'add-mask') secrets.push(text)
    else if (!command || ['group', 'notice', 'warning', 'error'].includes(command)) {
      console.log(secrets.reduce((shown, secret) => shown.replaceAll(secret, '***'), text))
    }
  })
}

const obstacle = labObstacle()
if (obstacle) {
  console.error(`The demo runs in the lab, and ${obstacle}.`)
  process.exit(1)
}

const lab = await startLab({ cluster: true })
try {
  say('starting three hosts')
  await lab.addHosts('cp1', 'w1', 'w2')
  const inventory = readFileSync(projectPath('examples/hosts.yml'), 'utf8') + stringify(lab.versions)
  say(`running the action on examples/hosts.yml, at the versions that the lab serves\n\n${inventory}`)

  const action = lab.startAction({ inventory })
  showLog(action.child.stdout)
  const { code, stderr, exported } = await action.done
  process.stderr.write(stderr)
  if (code === 0) console.log(`\n$ kubectl get nodes\n${await lab.check('kubectl get nodes', { env: exported })}\n`)
  else process.exitCode = 1
} finally {
  await lab.stop()
  say('removed the hosts')
}
