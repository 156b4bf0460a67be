import { link, mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { check } from '../process.js'
import { piece } from './cache.js'
import { condaEnvironment } from './conda.js'
import { HOST_SUITE, unpack } from './debian.js'
import { publishImage, sha256, type Image } from './images.js'
import { baseRoot } from './root-fs.js'

export const KUBERNETES = '1.34.3'
export const OLDER_KUBERNETES = '1.33.4'

const LIBRARIES = 'usr/lib/x86_64-linux-gnu'

export const busybox = async () => join((await unpack(HOST_SUITE, 'busybox-static')).root, 'bin/busybox')

// Debian 12's etcd is too old for kubeadm, and the one in unstable asks nothing new of the C library.
export const etcd = () => unpack('sid', 'etcd-server', 'etcd-client')
export const etcdTag = async () => `${(await etcd()).version}-0`

export function kubernetesBinaries(version: string): Promise<string> {
  const specs = ['client', 'node', 'server'].map((part) => `kubernetes-${part}=${version}`)
  return condaEnvironment(`kubernetes-${version}`, [...specs, 'coredns'])
}

const filesFrom = (root: string, paths: string[]) => Object.fromEntries(paths.map((path) => [path, join(root, path)]))
const libraries = (...names: string[]) => names.map((name) => `${LIBRARIES}/${name}`)

/** An image of programs that were linked against the C library. */
function programImage(base: string, bin: string, ...programs: string[]): Image {
  return {
    files: {
      'lib64/ld-linux-x86-64.so.2': join(base, LIBRARIES, 'ld-linux-x86-64.so.2'),
      ...filesFrom(base, libraries('libc.so.6', 'libm.so.6', 'libresolv.so.2')),
      ...Object.fromEntries(programs.map((program) => [`usr/local/bin/${program}`, join(bin, program)])),
    },
  }
}

async function scriptImage(script: string, files = {}): Promise<Image> {
  const Entrypoint = ['/bin/busybox', 'sh', '-c', script, 'entrypoint']
  return { files: { 'bin/busybox': await busybox(), ...files }, config: { Entrypoint } }
}

async function imageOf(name: string, base: string, bin: string): Promise<Image> {
  switch (name) {
    case 'pause':
      // Before an upgrade kubeadm runs `pause -v` as a job, and waits for it to end.
      return scriptImage('if [ $# = 0 ]; then trap exit TERM INT; busybox sleep 9999d & wait; fi')
    case 'coredns':
      // conda-forge's CoreDNS is older than the `disable` option that kubeadm gives its cache.
      return scriptImage(
        'busybox sed /disable/d /etc/coredns/Corefile >/dev/shm/Corefile && exec /coredns -conf /dev/shm/Corefile',
        { coredns: join(bin, 'coredns') },
      )
    case 'etcd':
      return programImage(base, join((await etcd()).root, 'usr/bin'), 'etcd', 'etcdctl', 'etcdutl')
    case 'kube-proxy': {
      const iptables = libraries('libmnl.so.0', 'libnftnl.so.11', 'libxtables.so.12', 'xtables')
      const commands = ['iptables', 'ip6tables'].flatMap((tool) => [tool, `${tool}-save`, `${tool}-restore`])
      return {
        files: {
          ...programImage(base, bin, name).files,
          ...filesFrom(base, [...iptables, 'usr/sbin/xtables-nft-multi', 'etc/protocols']),
        },
        links: Object.fromEntries(commands.map((command) => [`usr/sbin/${command}`, 'xtables-nft-multi'])),
      }
    }
    default:
      return programImage(base, bin, name)
  }
}

/** One release, as dl.k8s.io and registry.k8s.io serve it. */
export async function kubernetesSite(version: string): Promise<string> {
  const [bin, base, tag] = await Promise.all([kubernetesBinaries(version), baseRoot(), etcdTag(), busybox()])
  return piece(`site-kubernetes-${version}`, [1, bin, tag], async (site) => {
    const releases = join(site, 'dl.k8s.io/release')
    const downloads = join(releases, `v${version}/bin/linux/amd64`)
    await mkdir(downloads, { recursive: true })
    await writeFile(join(releases, `stable-${version.replace(/\.\d+$/, '')}.txt`), `v${version}`)
    for (const program of ['kubeadm', 'kubectl', 'kubelet']) {
      await link(join(bin, program), join(downloads, program))
      await writeFile(join(downloads, `${program}.sha256`), await sha256(join(bin, program)))
    }

    const references = await check([join(bin, 'kubeadm'), 'config', 'images', 'list', '--kubernetes-version', version])
    await Promise.all(
      references.split('\n').map(async (reference) => {
        const name = /([^/]+):/.exec(reference)![1]!
        const served = name === 'etcd' ? reference.replace(/:.+/, `:${tag}`) : reference
        await publishImage(site, served, await imageOf(name, base, bin))
      }),
    )
  })
}
