// `npm run demo`: the built action makes a cluster of three lab hosts, and deploys examples/shop to it.
import { readFileSync } from 'node:fs'
import { createInterface } from 'node:readline'
import type { Readable } from 'node:stream'
import { stringify } from 'yaml'
import { startDocker } from './docker.js'
import { startLab } from './lab.js'
import { projectPath, say } from './process.js'
import { helmBin } from './setup/helm-site.js'
import { setUpShop } from './shop.js'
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
  say('starting three hosts, and building the image of examples/shop')
  const [keys, docker, helm] = await Promise.all([
    setUpShop(lab, process.env.LAB_GIVEN ? 'all' : 'ingress'),
    startDocker(lab),
    helmBin(),
    lab.addHosts('cp1', 'w1', 'w2'),
  ])
  const env = { ...docker.env, PATH: `${helm}:${lab.gateway.env.PATH}` }
  await lab.check('docker build -t shop:ci .', { env })
  const application = { images: ['shop:ci'], charts: [{ name: 'shop', chart: './chart' }] }
  const inventory = readFileSync(projectPath('examples/hosts.yml'), 'utf8') + stringify({ ...application, ...keys })
  say(`running the action on examples/hosts.yml, with the application and the lab's versions\n\n${inventory}`)

  const action = lab.startAction({ inventory }, { env })
  showLog(action.child.stdout)
  const { code, stderr, exported, outputs } = await action.done
  process.stderr.write(stderr)
  const curl = `curl --fail --silent --retry 5 --retry-all-errors http://${outputs['app-address']}`
  for (const command of code === 0 ? ['kubectl get nodes', `${curl}/`, `${curl}/cgi-bin/visit`] : []) {
    console.log(`\n$ ${command}\n${await lab.check(command, { env: exported })}`)
  }
  process.exitCode = code === 0 ? 0 : 1
} finally {
  await lab.stop()
  say('removed the hosts')
}
