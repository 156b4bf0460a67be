import { expect, it, onTestFinished } from 'vitest'
import { downloadRuns, STOPPED } from '../e2e/download-runs.js'
import { hostState } from '../e2e/host-state.js'
import { startRegistry } from '../lab/registry.js'

const PASSWORD = "it's a $ecret: really"
const KUBE = ['apiserver', 'controller-manager', 'scheduler', 'proxy'].map((name) => `kube-${name}`)
const REPOSITORIES = [...KUBE, 'pause', 'etcd', 'coredns/coredns']

const runs = downloadRuns()

/** A registry that has the images of Kubernetes, and a way to run `up` with a password for it. */
async function setUp(tokenFor?: string[]) {
  const registry = await startRegistry(runs.lab, 'mirror.lab.test', { tokenFor, mirrorOf: 'https://registry.k8s.io' })
  onTestFinished(registry.stop)
  await registry.setLogin('ci', PASSWORD)
  const host = await runs.newHost()
  const up = async (spec: object, password?: string, flags: string[] = []) => {
    const config = password && JSON.stringify({ auths: { [registry.host]: { username: 'ci', password } } })
    const env = { K8S_BOOTSTRAP_DOCKER_CONFIG: config ?? '', XDG_CACHE_HOME: `${runs.lab.workspace}/${host.name}` }
    const result = await runs.up(host, spec, { env, flags })
    expect(result.log).not.toContain(PASSWORD)
    return result
  }
  return { registry, host, up, registries: { 'registry.k8s.io': registry.host } }
}

it.each(['hosts', 'runner'])('pulls via the %s from a mirror that wants a password', async (via) => {
  const { host, up, registries } = await setUp()
  const before = await hostState(host)
  const spec = { downloads: { via, registries } }
  expect((await up(spec, 'a wrong one')).log).toMatch(/the login for .* in `K8S_BOOTSTRAP_DOCKER_CONFIG`/)
  expect((await up(spec, PASSWORD, ['--on-failure', 'keep'])).log).toContain(STOPPED)
  const files = '/var/lib/kubelet/config.json /etc/containerd/certs.d/*/hosts.toml'
  expect(await host.check(`stat --format %a ${files}`)).toBe('600\n600')

  await host.check(
    'ctr --namespace k8s.io images list --quiet | grep pause | xargs ctr --namespace k8s.io images remove',
  )
  expect((await up(spec)).log).toMatch(new RegExp(`(pull|send) pause[^]*${STOPPED}`))
  expect((await runs.lab.cli(['down'], { inventory: runs.spec(host) })).code).toBe(0)
  expect(await hostState(host)).toBe(before)
})

it.each(['hosts', 'runner'])('shows the login to the token service of a mirror, via the %s', async (via) => {
  const { up, registries } = await setUp(REPOSITORIES)
  const { log, requests } = await up({ downloads: { via, registries } }, PASSWORD)
  expect(log).toContain(STOPPED)
  expect([...new Set(requests.flatMap(({ path, login }) => (path === '/token' ? [login] : [])))]).toEqual([
    `ci:${PASSWORD}`,
  ])
})

it("pulls from a private imageRepository, and gives the host's own logins back", async () => {
  const { registry, host, up } = await setUp()
  await host.check(
    `mkdir -p /var/lib/kubelet; echo '{"auths":{"own.invalid":{"auth":"YTpi"}}}' >/var/lib/kubelet/config.json`,
  )
  const before = await hostState(host)
  const config = [
    {
      kind: 'ClusterConfiguration',
      imageRepository: registry.host,
      dns: { imageRepository: `${registry.host}/coredns` },
    },
  ]
  expect((await up({ kubernetes: { ...runs.lab.versions.kubernetes, config } }, PASSWORD)).log).toContain(STOPPED)
  expect(await hostState(host)).toBe(before)
})
