import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { stringify } from 'yaml'
import { act, actTools } from '../e2e/act.js'
import { interceptKubeadm } from '../e2e/host-state.js'
import { expectPodTraffic } from '../e2e/pod-traffic.js'
import { startLab } from '../lab/lab.js'

describe('joining with what up put out', () => {
  let lab, cp1, w1, w2, w3, cluster
  const planeAlone = () => ({ ...lab.versions, hosts: { 'control-plane': [cp1.address] } })
  const workerAlone = ({ address }) => ({ hosts: { workers: [{ address, labels: { team: 'a' } }] } })
  const joinFromCli = (host, ...flags) =>
    lab.cli(['join', ...flags], {
      inventory: workerAlone(host),
      env: { K8S_BOOTSTRAP_JOIN_DATA: cluster['join-data'] },
    })

  beforeAll(async () => {
    await actTools()
    lab = await startLab({ cluster: true })
    ;[cp1, w1, w2, w3] = await lab.addHosts('cp1', 'w1', 'w2', 'w3')
  })
  afterAll(() => lab?.stop())

  it('joins from a later step, and from a later job with sealed data', async () => {
    for (const [name, spec] of Object.entries({ cp1: planeAlone(), w1: workerAlone(w1), w2: workerAlone(w2) })) {
      writeFileSync(join(lab.workspace, `${name}.yml`), stringify(spec))
    }
    const { code, log } = await act(lab, 'test/e2e/workflows/join.yml', ['--secret', 'ENCRYPTION_KEY=a long secret'])
    expect(code, log).toBe(0)
    // GitHub drops a job output of which any part is masked, and act does not.
    // It also applies masks one by one, so that of the token inside the plain data comes before that of the whole.
    expect(log).toMatch(/seen: \S*\*\*\*\S* kbjoin1\.sealed\.[\w-]+\.\w{8}$/m)

    cluster = (await lab.cli(['up'], { inventory: planeAlone() })).outputs
    expect(await lab.kubectl(cluster.kubeconfig, ['get', 'nodes', '-l', 'team=a', '-o', 'name'])).toBe(
      'node/w1\nnode/w2',
    )
    await expectPodTraffic(lab, cluster.kubeconfig, ['w1', 'w2'])
  })

  it('removes a worker after its teardown, and joins it again with its tasks', async () => {
    const tasks = ['teardown', 'joined'].map((at) => ({ at, hosts: 'workers', run: `echo ${at} >>/root/phases` }))
    const hosts = { 'control-plane': [cp1.address], workers: [w2.address] }
    const removed = await lab.cli(['remove', '--limit', w2.address], { inventory: { hosts, tasks } })
    expect(removed.code, removed.log).toBe(0)
    expect(await lab.kubectl(cluster.kubeconfig, ['get', 'nodes', '-o', 'name'])).toBe('node/cp1\nnode/w1')
    const env = { K8S_BOOTSTRAP_JOIN_DATA: cluster['join-data'] }
    const joined = await lab.cli(['join'], { inventory: { ...workerAlone(w2), tasks }, env })
    expect(joined.code, joined.log).toBe(0)
    expect(await w2.check('cat /root/phases')).toBe('teardown\njoined')
  })

  it("gives a node's pods new addresses when it registers anew with another pod range, and no others", async () => {
    const kubectl = (...args) => lab.kubectl(cluster.kubeconfig, args)
    const read = (object, path) => kubectl('get', object, '-o', `jsonpath={${path}}`)
    const serve = ['--image', 'busybox:latest', '--image-pull-policy', 'IfNotPresent', '--', 'httpd', '-f']
    for (const nodeName of ['w1', 'w2']) {
      const overrides = JSON.stringify({ spec: { nodeName, terminationGracePeriodSeconds: 1 } })
      await kubectl('run', nodeName, '--overrides', overrides, ...serve)
    }
    await kubectl('wait', '--for=condition=Ready', '--timeout=120s', 'pod/w1', 'pod/w2')
    const old = await read('node/w2', '.spec.podCIDR')

    await kubectl('delete', 'node/w2')
    await w2.check('systemctl restart kubelet')
    await kubectl('wait', '--for=create', '--timeout=60s', 'node/w2')
    await kubectl('wait', '--for=jsonpath={.spec.podCIDR}', '--timeout=60s', 'node/w2')
    const range = await read('node/w2', '.spec.podCIDR')
    expect(range).not.toBe(old)
    await expect.poll(() => read('pod/w2', '.status.podIP'), { timeout: 60_000 }).toContain(range.replace('0/24', ''))
    await expectPodTraffic(lab, cluster.kubeconfig, ['w1', 'w2'])
    expect(await read('pod/w1', '..restartCount')).toBe('0')
  })

  it('has nothing to do for a worker that has joined', async () => {
    const { code, log, outputs } = await joinFromCli(w1)
    expect([code, outputs.changed], log).toEqual([0, false])
  })

  it('gives a join command that works as it is on a host with kubeadm', async () => {
    const restore = await interceptKubeadm(w3, 'join', 'exit 1')
    expect((await joinFromCli(w3, '--on-failure', 'keep')).code).toBe(1)
    await restore()
    await w3.check(`rm -r /var/lib/k8s-bootstrap; sed -i /k8s-bootstrap/d /etc/hosts; ${cluster['join-command']}`)
    const kubeProxy = ['-n', 'kube-system', 'get', 'pods', '--field-selector', 'spec.nodeName=w3', '-o', 'name']
    await expect.poll(() => lab.kubectl(cluster.kubeconfig, kubeProxy), { timeout: 120_000 }).toContain('kube-proxy')
    await expect
      .poll(() => w3.check('iptables-save -t nat'), { timeout: 120_000, interval: 500 })
      .toContain('10.96.0.1/32')
  })

  it('refuses up front what it cannot do', async () => {
    const inventory = { name: 'other', hosts: { workers: [w1.address] } }
    const { code, log } = await lab.cli(['join'], { inventory, env: { K8S_BOOTSTRAP_JOIN_DATA: cluster['join-data'] } })
    expect(code).toBe(2)
    expect(log).toContain('is for "default", not "other"')
  })
})
