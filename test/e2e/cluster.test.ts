import { statSync } from 'node:fs'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { GATEWAY, startLab } from '../lab/lab.js'
import { until } from '../lab/process.js'
import { DHCP_EVERYWHERE, expectRecentStack, restartNetworking } from './debian-13.js'
import { withFiles } from './host-layouts.js'
import { hostState, interceptKubeadm, nodeProcesses } from './host-state.js'
import { expectPodTraffic } from './pod-traffic.js'
import { lastingTaints, runPlainPod } from './scheduling.js'

// One cluster's life, in order: each test goes on from the one before.
describe('a cluster on existing hosts', () => {
  let lab, cp1, w1, w2, w3, pristine, kubeconfig
  const all = () => [cp1, w1, w2, w3]
  const states = () => Promise.all(all().map(hostState))
  const spec = (...more) => ({
    ...lab.versions,
    hosts: { 'control-plane': [cp1.address], workers: [w1.address, { address: w2.address, user: 'admin' }, ...more] },
  })
  const third = (keys) => ({ name: 'late', address: w3.address, ...keys })
  const kubectl = (...args) => lab.kubectl(kubeconfig, args)

  beforeAll(async () => {
    lab = await startLab({ cluster: true })
    ;[cp1, w1, w2, w3] = await Promise.all([
      lab.addHost({ name: 'cp1', suite: 'trixie' }),
      lab.addHost({ name: 'w1' }),
      lab.addHost({ name: 'w2', suite: 'trixie', prepare: withFiles(DHCP_EVERYWHERE) }),
      lab.addHost({ name: 'w3' }),
    ])
    await Promise.all([cp1, w2].map(expectRecentStack))
    await w1.check('dpkg --purge iptables')
    pristine = await states()
  })
  afterAll(() => lab?.stop())

  it('plans without writing', async () => {
    const { code, log, outputs } = await lab.cli(['plan'], { inventory: spec() })
    expect(code, log).toBe(0)
    expect(outputs.changed).toBe(true)
    expect(log).toContain('install iptables')
    expect(log).toContain('kubeadm init')
    expect(await states()).toEqual(pristine)
  })

  it('undoes a failed up on every host, and says why it failed', async () => {
    const restore = await interceptKubeadm(w2, 'join', 'echo "##[error]<b>Port 10250 is in use</b>"; exit 7')
    const { code, log, outputs, summary } = await lab.action({ inventory: spec() })
    await restore()
    expect(code, log).toBe(1)
    expect(outputs, log).toMatchObject({ result: 'rolled-back', 'failed-hosts': w2.address })
    expect(outputs.kubeconfig).toBeUndefined()
    expect(JSON.parse(outputs.recap)[w2.address].failed).toBe(1)
    expect(log).toMatch(/^::error/m)
    expect(log).not.toContain('##[error]')
    for (const text of ['Join the workers', 'Port 10250 is in use', 'containerd', 'Stop the program']) {
      expect(summary).toContain(text)
    }
    expect(await states()).toEqual(pristine)
  })

  it('completes an up that was killed while kubeadm ran', async () => {
    const killed = lab.startCli(['up'], { inventory: spec() })
    const hasEtcd = async () => (await cp1.exec('test -d /var/lib/etcd/member')).code === 0
    await until('etcd to start', hasEtcd, 300_000)
    killed.kill('SIGKILL')
    await killed.done

    const { code, log, outputs, masks, summary, exported } = await lab.action({ inventory: spec() })
    expect(code, log).toBe(0)
    kubeconfig = outputs.kubeconfig
    expect(exported.KUBECONFIG).toBe(kubeconfig)
    expect(statSync(kubeconfig).mode & 0o777).toBe(0o600)
    expect(outputs).toMatchObject({
      result: 'ok',
      changed: 'true',
      'cluster-name': 'default',
      'kubernetes-version': lab.versions.kubernetes.version,
      endpoint: `${cp1.address}:6443`,
      'control-plane-ips': cp1.address,
      'worker-ips': `${w1.address},${w2.address}`,
      'join-command': `kubeadm join ${cp1.address}:6443 --token ${outputs['join-token']} --discovery-token-ca-cert-hash ${outputs['ca-cert-hash']}`,
    })
    expect(JSON.parse(outputs.nodes).map(({ name }) => name)).toEqual(['cp1', 'w1', 'w2'])
    expect(
      await cp1.check('kubeadm token create --dry-run --print-join-command --kubeconfig /etc/kubernetes/admin.conf'),
    ).toContain(outputs['ca-cert-hash'])
    expect((await cp1.check('kubeadm token list -o jsonpath={.token}')).split(/\s+/)).toEqual([outputs['join-token']])
    expect(masks).toEqual(expect.arrayContaining([outputs['join-token'], outputs['join-data']]))
    expect(log.replace(/^::add-mask::.*/gm, '') + summary).not.toContain(outputs['join-token'])
  })

  it('carries pod traffic between the workers', () => expectPodTraffic(lab, kubeconfig, ['w1', 'w2']))

  it('lets pods reach the outside, and the outside reach a hostPort and a NodePort', async () => {
    const container = {
      name: 'web',
      image: 'busybox:latest',
      command: ['sh', '-c', 'echo served >/tmp/index.html; exec httpd -f -p 80 -h /tmp'],
      ports: [{ containerPort: 80, hostPort: 8080 }],
    }
    const overrides = { spec: { nodeName: 'w1', terminationGracePeriodSeconds: 0, containers: [container] } }
    await kubectl('run', 'web', '--image=busybox', `--overrides=${JSON.stringify(overrides)}`)
    await kubectl('expose', 'pod/web', '--type=NodePort', '--port=80')
    await kubectl('wait', '--for=condition=Ready', '--timeout=120s', 'pod/web')
    const nodePort = await kubectl('get', 'service/web', '-o', 'jsonpath={.spec.ports[0].nodePort}')
    for (const place of [`${w1.address}:8080`, `${w2.address}:${nodePort}`]) {
      expect(await w3.check(`curl -sS --retry 20 --retry-all-errors --retry-delay 1 -m 5 http://${place}`)).toBe(
        'served',
      )
    }
    // w3 is no node yet, so it can answer only if the pod's address was translated.
    expect(await kubectl('exec', 'web', '--', 'sh', '-c', `sleep 1 | nc -w 5 ${w3.address} 22`)).toContain('SSH-2.0')
  })

  it('keeps pod traffic and DNS through a restart of networkd and resolved', async () => {
    const routing = () =>
      w2.check('ip -4 route | sed "s/ *linkdown//; s/ *$//"; ip -4 -o address; ip neighbour show nud permanent')
    const before = await routing()
    // Frozen, the pod network's service cannot mend what networkd breaks.
    await w2.check('systemctl kill --signal STOP k8s-bootstrap-network')
    await Promise.all([cp1, w2].map(restartNetworking))
    const after = await routing()
    await w2.check('systemctl kill --signal CONT k8s-bootstrap-network')
    expect(after).toBe(before)
    const web = await kubectl('get', 'pod/web', '-o', 'jsonpath={.status.podIP}')
    for (const host of [cp1, w2]) expect(await host.check(`curl -sS -m 20 http://${web}`)).toBe('served')
    // CoreDNS has to ask the name server behind resolved, as the stub's address is its own loopback's too.
    expect(await kubectl('exec', 'web', '--', 'nslookup', '-type=a', 'dl.k8s.io.')).toContain(`Address: ${GATEWAY}`)
  })

  it('changes and restarts nothing when run again', async () => {
    const before = await Promise.all([cp1, w1].map(nodeProcesses))
    const tokens = () => cp1.check('kubeadm token list -o jsonpath={.token}')
    const tokensBefore = await tokens()
    for (const command of ['plan', 'up', 'status']) {
      const { code, log, outputs } = await lab.cli([command, '--join-ttl', '0'], { inventory: spec() })
      expect(code, log).toBe(0)
      expect(outputs.changed, log).toBe(false)
      expect(outputs['join-token']).toBeUndefined()
      if (command !== 'plan') expect(await lab.kubectl(outputs.kubeconfig, ['get', '--raw', '/readyz'])).toBe('ok')
    }
    expect(await Promise.all([cp1, w1].map(nodeProcesses))).toEqual(before)
    expect(await tokens()).toBe(tokensBefore)
  })

  it.each([
    ['version', { version: '1.33' }, 'upgrade'],
    ['pod range', { 'pod-cidr': '10.200.0.0/16' }, 'rebuild'],
  ])('refuses a changed %s', async (_, change, command) => {
    const inventory = { ...spec(third()), kubernetes: { ...lab.versions.kubernetes, ...change } }
    const { code, log, outputs } = await lab.cli(['up'], { inventory })
    expect([code, outputs.changed], log).toEqual([1, false])
    expect(log).toContain(`\`k8s-bootstrap ${command}\``)
  })

  it('refuses a cluster that is not its own, and harms nothing', async () => {
    const before = await nodeProcesses(w1)
    const refused = async (args, why) => {
      const { code, log, outputs } = await lab.cli(args, { inventory: spec(third()) })
      expect([code, outputs.changed], log).toEqual([1, false])
      expect(log).toContain(why)
    }
    for (const command of ['up', 'down']) await refused([command, '--cluster-name', 'other'], 'belongs to the cluster')
    await cp1.check('mv /var/lib/k8s-bootstrap /var/lib/aside')
    for (const command of ['up', 'down']) await refused([command], 'did not make')
    await cp1.check('mv /var/lib/aside /var/lib/k8s-bootstrap')
    expect(await nodeProcesses(w1)).toBe(before)
    expect(await hostState(w3)).toBe(pristine[3])
  })

  it('adds a node that trades pod traffic with workers that nobody logs in to', async () => {
    await Promise.all([w1, w2].map((host) => host.check('systemctl stop ssh')))
    const inventory = spec(third({ labels: { tier: 'no', old: 'x' }, taints: ['gpu=true:NoSchedule'] }))
    const { code, log } = await lab.cli(['up', '--limit', 'late'], { inventory })
    expect(code, log).toBe(0)
    await expectPodTraffic(lab, kubeconfig, ['w1', 'late'])
    await Promise.all([w1, w2].map((host) => host.check('systemctl start ssh')))
  })

  it("keeps labels and taints as the inventory has them, and leaves the user's own", async () => {
    const late = async () => JSON.parse(await kubectl('get', 'node/late', '-o', 'json'))
    const before = await late()
    expect(before.metadata.labels).toMatchObject({ tier: 'no' })
    expect(lastingTaints(before.spec)).toEqual([{ key: 'gpu', value: 'true', effect: 'NoSchedule' }])
    await kubectl('taint', 'node', 'late', 'mine:NoSchedule')
    const { code, log } = await lab.cli(['up'], { inventory: spec(third({ labels: { tier: 'gold' } })) })
    expect(code, log).toBe(0)
    const { metadata, spec: after } = await late()
    expect([metadata.labels.tier, metadata.labels.old]).toEqual(['gold', undefined])
    expect(lastingTaints(after)).toEqual([{ key: 'mine', effect: 'NoSchedule' }])
  })

  it('survives a reboot', async () => {
    await Promise.all([cp1, w1].map((host) => host.reboot()))
    const { code, log, outputs } = await lab.cli(['up'], { inventory: spec(third({ labels: { tier: 'gold' } })) })
    expect([code, outputs.changed], log).toEqual([0, false])
    await expectPodTraffic(lab, kubeconfig, ['w1', 'w2'])
  })

  it('leaves the hosts as it found them, and finds nothing the second time', async () => {
    for (const changed of [true, false]) {
      const { code, log, outputs } = await lab.cli(['down'], { inventory: spec(third()) })
      expect([code, outputs.changed], log).toEqual([0, changed])
    }
    expect(await states()).toEqual(pristine)
  })

  it('makes a former worker a cluster of one, which takes workloads', async () => {
    const minor = lab.versions.kubernetes.version.replace(/\.\d+$/, '')
    const inventory = { ...lab.versions, kubernetes: { version: minor }, hosts: { 'control-plane': [w2.address] } }
    const { code, log, outputs } = await lab.cli(['up'], { inventory })
    expect(code, log).toBe(0)
    expect(outputs['kubernetes-version']).toBe(lab.versions.kubernetes.version)
    const specOf = async (object) =>
      JSON.parse(await lab.kubectl(outputs.kubeconfig, ['get', object, '-o', 'json'])).spec
    expect(lastingTaints(await specOf('node/w2'))).toEqual([])
    await runPlainPod(lab, outputs.kubeconfig, 'true')
    expect((await specOf('pod/job')).nodeName).toBe('w2')
  })
})
