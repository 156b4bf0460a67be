import { mkdir, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Lab } from '../lab.js'
import { check } from '../process.js'
import { piece } from './cache.js'
import { condaTool } from './conda.js'
import { gatewayCrds, pinOf } from './gateway-crds.js'
import { publishImage } from './images.js'
import { machinePackages } from './machine.js'
import { baseRoot } from './root-fs.js'

const TRAEFIK = '3.7.1'
const GATEWAY_API = '1.6.1-lab'

/** What the `ingress` add-on downloads, and the `versions` that a spec needs for it. */
export async function ingressSite() {
  const [bin, base] = await Promise.all([condaTool('traefik', TRAEFIK), baseRoot()])
  const crds = gatewayCrds(GATEWAY_API)
  const site = await piece('site-ingress', [1, bin, crds], async (site) => {
    const release = join(site, `github.com/kubernetes-sigs/gateway-api/releases/download/v${GATEWAY_API}`)
    await mkdir(release, { recursive: true })
    await writeFile(join(release, 'standard-install.yaml'), crds)

    // A quarter of the program is symbols, which upstream's build lacks too.
    const program = join(site, 'traefik')
    await machinePackages(['binutils'])
    await check(['strip', '-o', program, join(bin, 'traefik')])
    await publishImage(site, `registry-1.docker.io/library/traefik:v${TRAEFIK}`, {
      files: {
        'lib64/ld-linux-x86-64.so.2': join(base, 'usr/lib/x86_64-linux-gnu/ld-linux-x86-64.so.2'),
        'usr/local/bin/traefik': program,
      },
      config: { Entrypoint: ['traefik'] },
      uncompressed: true,
    })
    await rm(program)
  })
  return { site, versions: { traefik: TRAEFIK, 'gateway-api': pinOf(GATEWAY_API) } }
}

/** Returns those `versions`. */
export async function serveIngress(lab: Lab) {
  const { site, versions } = await ingressSite()
  await lab.mirror.serve(site)
  return versions
}
