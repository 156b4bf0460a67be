import { mkdtempSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { startDocker } from '../lab/docker.js'
import { startLab, type LabHost } from '../lab/lab.js'
import { addresses, specOf, timeAction } from './contenders.js'
import { onFreshHosts, THREE_NODES } from './hosts.js'
import { hold, memoryProbe, MOST_MEGABYTES, profiled, race } from './measure.js'

const lab = await startLab({ cluster: true })
const docker = await startDocker(lab)
let images = 0

/** A `docker save` of an image that no node has seen. Random bytes, so that nothing gains by compressing them. */
async function newArchive(megabytes: number): Promise<string> {
  const [name, cwd] = [`bench${++images}`, mkdtempSync(join(lab.workspace, 'image-'))]
  writeFileSync(join(cwd, 'Dockerfile'), 'FROM scratch\nCOPY data /data\n')
  const script = `head -c ${megabytes * 1e6} /dev/urandom >data
docker build --quiet --tag ${name} . && docker save --output image.tar ${name}
rm data; docker rmi ${name}; sync`
  await lab.check(script, { cwd, env: docker.env })
  return join(cwd, 'image.tar')
}

function importByHand(archive: string, hosts: LabHost[]) {
  const ssh = `ssh -F none -i ${lab.keyFile} -o UserKnownHostsFile=${lab.knownHostsFile} -o BatchMode=yes`
  const each = `${ssh} root@HOST ctr --namespace k8s.io images import - <${archive}`
  return lab.check(`printf '%s\\n' ${addresses(hosts).join(' ')} | xargs -P 0 -I HOST sh -c '${each}'`)
}

async function measure(hosts: LabHost[]) {
  // The control plane is a worker too, or it would get no image.
  const inventory = specOf(lab, addresses([hosts[0], ...hosts]))
  await timeAction(lab, { inventory })
  const { byHand, deploy, unchanged } = await race([
    async () => {
      const archive = await newArchive(200)
      return { byHand: await profiled(lab, () => importByHand(archive, hosts)) }
    },
    async () => {
      const inputs = { command: 'deploy', inventory, images: await newArchive(200) }
      const deploy = await timeAction(lab, inputs)
      for (const host of hosts) await host.check(`ctr --namespace k8s.io images list --quiet | grep bench${images}:`)
      return { deploy, unchanged: await timeAction(lab, inputs, false) }
    },
  ])
  hold('deploy of 200 MB, to ssh ctr import', deploy / byHand, 1.2)
  hold('The same image again, to ssh ctr import', unchanged / byHand, 0.2)

  const { env, megabytes } = memoryProbe(lab)
  const { code, log, outputs } = await lab.cli(['deploy', '--images', await newArchive(2000)], {
    inventory,
    env,
    verbose: false,
  })
  if (code !== 0 || !outputs.changed) throw new Error(`The image was not loaded:\n${log}`)
  hold('Peak memory while loading 2 GB, in MB', megabytes(), MOST_MEGABYTES)
}

try {
  await onFreshHosts(lab, THREE_NODES, measure)
} finally {
  await docker.stop()
  await lab.stop()
}
