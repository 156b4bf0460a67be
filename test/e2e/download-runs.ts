import { afterAll, beforeAll, onTestFinished } from 'vitest'
import { GATEWAY, startLab, type Lab } from '../lab/lab.js'
import { startSquid, type Squid } from './closed-network.js'
import { interceptKubeadm } from './host-state.js'

export const STOPPED = 'stopped before kubeadm'

export const MIRRORS = {
  mirrors: {
    'dl.k8s.io': 'https://reader:s3cret$@mirror.lab.test/k8s/',
    'github.com': 'http://mirror.lab.test/remote/github',
  },
  registries: { 'registry.k8s.io': 'mirror.lab.test/project' },
}

export const distinct = (requests, key) => [...new Set(requests.map((request) => request[key]))].sort()

/** A lab with a squid and with `MIRRORS`, for one test file. Its runs stop at kubeadm, so it needs no cluster. */
export function downloadRuns() {
  let hosts = 0
  const runs = {
    lab: undefined as unknown as Lab,
    squid: undefined as unknown as Squid,
    spec: (host, more = {}) => ({ ...runs.lab.versions, hosts: { 'control-plane': [host.address] }, ...more }),
    /** Lasts for one test. Stopping at `config` comes before containerd starts, and so is quicker. */
    async newHost({ stopAt = 'init', ...options } = {}) {
      const host = await runs.lab.addHost({ name: `host${++hosts}`, ...options })
      onTestFinished(() => host.remove())
      await interceptKubeadm(host, stopAt, `env >/run/kubeadm.env; echo ${STOPPED}; exit 1`)
      return host
    },
    /** The result, with the requests that the run caused. */
    async up(host, more = {}, { env = {}, flags = [] as string[] } = {}) {
      const earlier = runs.lab.mirror.requests().length
      const result = await runs.lab.cli(['up', ...flags], { inventory: runs.spec(host, more), env })
      return { ...result, requests: runs.lab.mirror.requests().slice(earlier) }
    },
  }
  beforeAll(async () => {
    runs.lab = await startLab({ names: { 'mirror.lab.test': GATEWAY } })
    runs.squid = await startSquid(runs.lab)
    runs.lab.mirror.alias('mirror.lab.test/k8s', 'dl.k8s.io')
    runs.lab.mirror.alias('mirror.lab.test/remote/github', 'github.com')
    runs.lab.mirror.alias('mirror.lab.test/v2/project', 'registry.k8s.io/v2')
  })
  afterAll(() => runs.lab?.stop())
  return runs
}
