import { describe, expect, it, onTestFinished } from 'vitest'
import { closeIn, distrustLab, PROXY_PASSWORD } from '../e2e/closed-network.js'
import { distinct, downloadRuns, MIRRORS, STOPPED } from '../e2e/download-runs.js'
import { hostState } from '../e2e/host-state.js'
import { debianLayer, until } from '../lab/lab.js'
import { APT_HOST } from '../lab/setup/common-site.js'

const runs = downloadRuns()

it("has the runner download from mirrors, through its own proxy, trusting the spec's authority", async () => {
  const { lab, squid } = runs
  const host = await runs.newHost()
  await closeIn(host)
  const before = await hostState(host)
  const proxy = `http://corp:${encodeURIComponent(PROXY_PASSWORD)}@${squid.host.address}:3128`
  const env = { https_proxy: proxy, http_proxy: proxy, NODE_EXTRA_CA_CERTS: '', SSL_CERT_FILE: '' }
  const downloads = { via: 'runner', ...MIRRORS }
  expect((await runs.up(host, { downloads }, { env })).log).toContain('name its certificate in `proxy.ca`')

  const { log, requests } = await runs.up(host, { downloads, proxy: { ca: lab.caFile } }, { env })
  expect(log).toContain(STOPPED)
  expect(distinct(requests, 'host')).toEqual(['mirror.lab.test'])
  expect(distinct(requests, 'client')).toEqual([squid.host.address])
  expect(distinct(requests, 'path')).toHaveLength(requests.length)
  expect(await hostState(host)).toBe(before)
})

it.each(['hosts', 'runner'])('refuses an altered program that comes via the %s', async (via) => {
  const host = await runs.newHost()
  const before = await hostState(host)
  const url = `https://dl.k8s.io/release/v${runs.lab.versions.kubernetes.version}/bin/linux/amd64/kubelet`
  onTestFinished(runs.lab.mirror.publish(url, 'altered'))
  const { log, outputs } = await runs.up(
    host,
    { downloads: { via } },
    { env: { XDG_CACHE_HOME: `${runs.lab.workspace}/empty` } },
  )
  expect(log).toContain(`Checksum mismatch for ${url}`)
  expect(outputs.result).toBe('rolled-back')
  expect(await hostState(host)).toBe(before)
})

it('leaves nothing of an upload that is cancelled', async () => {
  const host = await runs.newHost()
  const before = await hostState(host)
  await runs.lab.check(`tc qdisc add dev ${host.link} root tbf rate 8mbit burst 32kb latency 50ms`)
  const running = runs.lab.startCli(['up'], { inventory: runs.spec(host, { downloads: { via: 'runner' } }) })
  await until('the upload', async () => (await host.exec('test -s /usr/local/bin/kubelet.part')).code === 0, 120_000)
  running.kill('SIGINT')
  const { log, outputs } = await running.done
  expect(outputs.result, log).toBe('rolled-back')
  expect(await hostState(host)).toBe(before)
})

it('follows a proxy and a registry that change or are dropped', async () => {
  const host = await runs.newHost()
  const before = await hostState(host)
  const keep = async (more) =>
    expect((await runs.up(host, more, { flags: ['--on-failure', 'keep'] })).log).toContain(STOPPED)
  const environment = () => host.check('tr "\\0" "\\n" </proc/$(pidof containerd)/environ')
  const traces = () => host.check('grep -rl "mirror.lab.test\\|corp:" /etc/containerd || :')

  await keep({ proxy: { http: runs.squid.url }, downloads: { registries: MIRRORS.registries } })
  expect(await host.check('cat /run/kubeadm.env')).not.toMatch(/_proxy/i)
  expect((await traces()).split('\n')).toHaveLength(2)
  await keep({ proxy: { http: runs.squid.url, 'no-proxy': '.added' } })
  expect(await environment()).toMatch(/^NO_PROXY=.*,\.added,/m)
  await keep({})
  expect(await environment()).not.toMatch(/_proxy/i)
  expect(await traces()).toBe('')
  expect((await runs.lab.cli(['down'], { inventory: runs.spec(host) })).code).toBe(0)
  expect(await hostState(host)).toBe(before)
})

describe('packages', () => {
  it('come over TLS through the proxy, on a host that trusts no authority', async () => {
    const host = await runs.newHost({ stopAt: 'config' })
    await closeIn(host)
    await distrustLab(host)
    await host.check(`dpkg --purge iptables ca-certificates
      grep -rl http://${APT_HOST} /etc/apt | xargs sed -i s,http://,https://,`)
    const before = await hostState(host)
    const { log } = await runs.up(host, { proxy: { https: runs.squid.url, ca: runs.lab.caFile } })
    expect(log).toContain(STOPPED)
    expect(log).toContain('install iptables')
    expect(await hostState(host)).toBe(before)
  })

  it('that a closed-in host lacks are named', async () => {
    const host = await runs.newHost()
    await closeIn(host)
    await host.check('dpkg --purge iptables')
    const { log } = await runs.up(host, { downloads: { via: 'runner' } })
    expect(log).toContain("The runner sends no packages. Add iptables to the host's image")
  })

  const HOLD = 'touch /run/held; until [ -e /run/go ]; do sleep 0.2; done'

  /** `updates` holds the lock by running `HOLD`, and then installs `hello`. */
  async function expectToWaitFor(updates, host, manager) {
    await host.check('cat >/run/updates; systemd-run -q sh -e /run/updates', { input: updates })
    await until('the updates to hold the lock', async () => (await host.exec('test -e /run/held')).code === 0)
    const running = runs.lab.startCli(['up'], { inventory: runs.spec(host) })
    await running.waitFor(`to release ${manager}'s lock`)
    await host.check('touch /run/go')
    const { log, outputs } = await running.done
    expect(log).toContain(STOPPED)
    expect(outputs.result).toBe('rolled-back')
    expect(await host.check('command -v hello; command -v iptables || :')).toBe('/usr/bin/hello')
  }

  it.each(['APT::Update', 'DPkg'])('wait for an apt that is busy in %s, whose own stay', async (stage) => {
    const host = await runs.newHost({ stopAt: 'config' })
    await host.check('dpkg --purge iptables')
    const apt = `apt-get -qq -y -o DPkg::Lock::Timeout=60 -o '${stage}::Pre-Invoke::=${HOLD}'`
    const install = `until ${apt} install hello; do sleep 0.2; done`
    await expectToWaitFor(`${apt} update; ${install}`, host, 'apt-get')
  })

  it('wait for a dnf that is busy, whose own stay', async () => {
    const host = await runs.newHost({ stopAt: 'config', layers: [await debianLayer(['dnf', 'rpm', 'createrepo-c'])] })
    await host.check(`dpkg --purge iptables; rm /usr/bin/apt-get
      for name in iptables hello; do
        cat >/run/$name.spec <<END
Name: $name
Version: 1
Release: 1
Summary: none
License: none
BuildArch: noarch
AutoReq: no
%description
%install
install -D /dev/null %{buildroot}/usr/bin/$name
%pre -p <lua>
if "$name" == "hello" then os.execute("${HOLD}") end
%files
/usr/bin/$name
END
        rpmbuild --quiet -bb -D '_rpmdir /srv/repository' /run/$name.spec
      done
      createrepo_c -q /srv/repository
      mkdir -p /etc/yum.repos.d
      printf '[local]\\nname=local\\nbaseurl=file:///srv/repository\\ngpgcheck=0\\n' >/etc/yum.repos.d/local.repo`)
    await expectToWaitFor('HOME=/root dnf -y install hello', host, 'dnf')
  })
})
