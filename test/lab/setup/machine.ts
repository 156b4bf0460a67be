import { check, say, start } from '../process.js'
import { lockInCache } from './cache.js'

const LAB_PACKAGES = [
  'ca-certificates',
  'curl',
  'debian-archive-keyring',
  'dnsmasq-base',
  'iproute2',
  'mmdebstrap',
  'openssh-client',
  'openssl',
]

async function areInstalled(packages: string[]): Promise<boolean> {
  const { code, stdout } = await start(['dpkg-query', '-Wf', '${db:Status-Status}\n', ...packages]).done
  return code === 0 && /^(installed\n)+$/.test(stdout)
}

/** Installs packages on the machine itself, for programs that run on the runner. */
export async function machinePackages(packages = LAB_PACKAGES): Promise<void> {
  if (await areInstalled(packages)) return
  const release = await lockInCache('apt', 'apt')
  try {
    if (await areInstalled(packages)) return
    say(`installing ${packages.join(', ')}`)
    const apt = ['apt-get', '-qq', '-o', 'DPkg::Lock::Timeout=300']
    // One broken third-party source fails the update; the install says whether that matters.
    await start([...apt, 'update']).done
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
    await check([...apt, 'install', '--no-install-recommends', '--no-upgrade', ...packages], { env })
  } finally {
    release()
  }
}
