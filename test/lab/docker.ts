import { mkdtemp, symlink, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Lab } from './lab.js'
import { unpack } from './setup/debian.js'

/** Debian's Docker engine, and the containerd that it starts. */
export const dockerPackages = () =>
  Promise.all([unpack('sid', 'docker.io', 'docker-cli'), unpack('sid', 'containerd'), unpack('bookworm', 'runc')])

/** Mounts of its own keep the engine from the machine's sockets, settings and sysctls. */
const CONFINED = `mount -t tmpfs tmpfs /run; mount -t tmpfs tmpfs /opt; mount --bind -o ro /proc/sys /proc/sys; exec "$@"`

/**
 * Starts a Docker engine on the runner. It builds images without RUN, and saves and loads them, but runs no container.
 * Give `env` to whatever calls `docker`.
 */
export async function startDocker(lab: Lab, { containerdStore = false } = {}) {
  const [docker, containerd, runc] = await dockerPackages()
  const dir = await mkdtemp(join(lab.gateway.env.TMPDIR!, 'docker-'))
  const env = { DOCKER_HOST: `unix://${dir}/socket`, DOCKER_BUILDKIT: '0' }
  const settings = {
    ...{ hosts: [env.DOCKER_HOST], 'data-root': join(dir, 'data'), group: 'root' },
    ...{ bridge: 'none', iptables: false, ip6tables: false, 'ip-forward': false, 'userland-proxy': false },
    'storage-driver': containerdStore ? 'native' : 'vfs',
    features: { 'containerd-snapshotter': containerdStore },
  }
  await writeFile(join(dir, 'daemon.json'), JSON.stringify(settings))
  await symlink(join(docker.root, 'usr/bin/docker'), join(lab.gateway.dir, 'bin/docker')).catch(() => {})
  const folders = [docker, containerd, runc].flatMap(({ root }) => [join(root, 'usr/bin'), join(root, 'usr/sbin')])
  const engine = lab.spawn(
    ['unshare', '--mount', 'sh', '-ec', CONFINED, 'sh', 'dockerd', '--config-file', join(dir, 'daemon.json')],
    { env: { PATH: [...folders, lab.gateway.env.PATH].join(':') } },
  )
  await engine.waitFor('API listen on')
  const stop = async () => {
    engine.kill('SIGTERM')
    await engine.done
  }
  return { env, stop }
}
