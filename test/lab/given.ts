/*
 * Images and downloads that have no package, from the folder that LAB_GIVEN names. It is laid out as:
 *
 *   images/REGISTRY/NAME:TAG        a static program, served as the entrypoint at /LAST-PART-OF-NAME,
 *                                   or a root folder, such as an unpacked `docker export`
 *   images/REGISTRY/NAME:TAG.json   optional: that image's Entrypoint, Cmd, Env and User
 *   files/HOST/PATH                 served as https://HOST/PATH, for a host that the lab resolves
 *
 * test/upstream needs these, for x86-64:
 *
 *   images/docker.io/rancher/local-path-provisioner:vVERSION        a root folder with the program on its PATH
 *   images/registry.k8s.io/metrics-server/metrics-server:vVERSION   the program
 *   images/docker.io/cloudnativelabs/kube-router:vVERSION           kube-router, busybox, and in /usr/sbin ipset and
 *                                                                   both modes of iptables behind iptables-wrapper
 *   images/docker.io/library/busybox:1.37.0                         local-path's helper: busybox with its links
 *   files/github.com/kubernetes-sigs/gateway-api/releases/download/v1.6.1/standard-install.yaml
 *
 * Tests put each tag under `versions`, since an image that the lab packs lacks upstream's digest.
 */
import { existsSync } from 'node:fs'
import { readFile, stat } from 'node:fs/promises'
import { basename, join, resolve } from 'node:path'
import type { Lab } from './lab.js'
import { check } from './process.js'
import { piece } from './setup/cache.js'
import { publishImage, type Image } from './setup/images.js'

/** By their keys under `versions`. */
const ADDON_IMAGES = {
  'local-path': 'docker.io/rancher/local-path-provisioner',
  'metrics-server': 'registry.k8s.io/metrics-server/metrics-server',
  'kube-router': 'docker.io/cloudnativelabs/kube-router',
}
type Part = keyof typeof ADDON_IMAGES
export const GIVEN_PARTS = Object.keys(ADDON_IMAGES) as Part[]

/** The references of the images in a given folder. */
async function listImages(folder: string): Promise<string[]> {
  const images = join(folder, 'images')
  if (!existsSync(images)) return []
  const paths = await check(['find', '-L', images, '-mindepth', '2', '-name', '*:*', '-prune', '-printf', '%P\\n'])
  return paths.split('\n').filter((path) => path && !path.endsWith('.json'))
}

/** The `versions` of a spec that uses these parts as the folder has them. It fails with all that the folder lacks. */
export async function givenVersions(parts: readonly Part[], folder = process.env.LAB_GIVEN) {
  const images = folder ? await listImages(folder) : []
  const versionOf = (part: Part) => images.find((image) => image.startsWith(`${ADDON_IMAGES[part]}:v`))?.split(':v')[1]
  const missing = parts.filter((part) => !versionOf(part)).map((part) => `  images/${ADDON_IMAGES[part]}:vVERSION`)
  if (missing.length === 0) return Object.fromEntries(parts.map((part) => [part, versionOf(part)!]))
  const problem = folder ? `LAB_GIVEN is ${folder}, which lacks:` : 'Set LAB_GIVEN to a folder that has:'
  const help = 'Each is a static program or a root folder. The layout is at the top of test/lab/given.ts.'
  throw new Error([`These tests need images that have no package. ${problem}`, ...missing, help].join('\n'))
}

async function imageSite(folder: string, reference: string): Promise<string> {
  const source = resolve(folder, 'images', reference)
  const settings = existsSync(`${source}.json`) ? await readFile(`${source}.json`, 'utf8') : '{}'
  const config = JSON.parse(settings) as Image['config']
  const program = basename(reference).split(':')[0]!
  const image: Image = (await stat(source)).isDirectory()
    ? { root: source, files: {}, config }
    : { files: { [program]: source }, config: { Entrypoint: [`/${program}`], ...config } }
  const contents = await check(['find', '-H', source, '-printf', '%P %s %m %T@\\n'])
  const served = reference.replace(/^docker\.io\//, 'registry-1.docker.io/')
  return piece(`given-${program}`, [source, config, contents], (site) => publishImage(site, served, image))
}

/** The folder's contents, as sites for `Mirror.serve`. */
export async function givenSites(folder = process.env.LAB_GIVEN): Promise<string[]> {
  if (!folder) return []
  const images = await Promise.all((await listImages(folder)).map((reference) => imageSite(folder, reference)))
  return [...images, resolve(folder, 'files')].filter(existsSync)
}

/** Serves all that was given. Returns `givenVersions` of these parts. */
export async function serveGiven(lab: Lab, ...parts: Part[]): Promise<Record<string, string>> {
  const versions = await givenVersions(parts)
  for (const site of await givenSites()) await lab.mirror.serve(site)
  return versions
}
