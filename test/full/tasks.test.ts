import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { stringify } from 'yaml'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { startLab } from '../lab/lab.js'

const URL = 'https://github.com/example/shop/releases/download/v1/settings.yaml'
const settings = (name, data) => ({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name, namespace: 'shop' }, data })
const WIDGETS = `
apiVersion: example.com/v1
kind: Widget
metadata: {name: first, namespace: shop}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {plural: widgets, kind: Widget}
  versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
`
const note = (at, more = {}) => ({
  at,
  run: `echo ${at} $(command -v kubeadm >/dev/null && echo kubeadm) $(ls /etc/kubernetes 2>/dev/null | grep -x kubelet.conf) >>/root/phases`,
  ...more,
})
const TASKS = [
  ...['teardown', 'ready', 'joined', 'installed', 'start'].map((at) => note(at)),
  note('start', { hosts: 'db' }),
  {
    at: 'joined',
    hosts: 'workers',
    'delegate-to': 'control-plane',
    tasks: [{ run: 'kubectl get node "$NODE_NAME" -o jsonpath={.spec.podCIDR}', register: 'POD_RANGE' }],
  },
  { run: 'kubectl -n shop get widgets -o name', 'delegate-to': 'control-plane', once: true, register: 'WIDGETS' },
]
const CONFIG = [
  {
    kind: 'ClusterConfiguration',
    networking: { dnsDomain: 'shop.internal' },
    apiServer: { certSANs: ['api.example.com'], extraArgs: [{ name: 'event-ttl', value: '7m' }] },
  },
  { kind: 'KubeletConfiguration', maxPods: 42 },
  { kind: 'JoinConfiguration', nodeRegistration: { kubeletExtraArgs: { 'node-labels': 'joined=yes' } } },
]

// One cluster's life, in order: each test goes on from the one before.
describe('a cluster with tasks, configuration and manifests', () => {
  let lab, cp1, w1, db, kubeconfig
  const spec = (tasks: object[] = TASKS, config: object[] = CONFIG, more: string[] = []) => ({
    ...lab.versions,
    kubernetes: { ...lab.versions.kubernetes, config, manifests: ['deploy', URL, ...more] },
    hosts: {
      'control-plane': [{ name: 'cp1', address: cp1.address }],
      workers: [{ name: 'w1', address: w1.address }],
      other: [{ name: 'db', address: db.address }],
    },
    tasks,
  })
  const kubectl = (...args) => lab.kubectl(kubeconfig, args)
  const phasesOn = async (host) => (await host.check('cat /root/phases; rm /root/phases')).split('\n')

  beforeAll(async () => {
    lab = await startLab({ cluster: true })
    ;[cp1, w1, db] = await lab.addHosts('cp1', 'w1', 'db')
    mkdirSync(join(lab.workspace, 'deploy/more'), { recursive: true })
    writeFileSync(join(lab.workspace, 'deploy/a.yaml'), WIDGETS)
    const namespace = { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'shop' } }
    writeFileSync(join(lab.workspace, 'deploy/more/z.json'), JSON.stringify(namespace))
    lab.mirror.publish(URL, stringify(settings('settings', { colour: 'red' })))
  })
  afterAll(() => lab?.stop())

  it('lists the tasks in a plan, and runs none', async () => {
    const tasks = [...TASKS, { name: 'Guarded', when: 'touch /root/phases', run: 'true' }]
    const { code, log } = await lab.cli(['plan'], { inventory: spec(tasks) })
    expect(code, log).toBe(0)
    expect(log).toMatch(/^w1 [^]*Run kubectl get node.* on cp1[^]*^db [^]*Guarded .*if `when` holds/m)
    for (const host of [cp1, w1, db]) await host.check('test ! -e /root/phases')
  })

  it('runs each phase at its time, on a cluster that has the configuration and the manifests', async () => {
    const { code, log, outputs } = await lab.cli(['up'], { inventory: spec() })
    expect(code, log).toBe(0)
    kubeconfig = outputs.kubeconfig
    for (const host of [cp1, w1]) {
      expect(await phasesOn(host)).toEqual([
        'start',
        'installed kubeadm',
        'joined kubeadm kubelet.conf',
        'ready kubeadm kubelet.conf',
      ])
    }
    expect(await phasesOn(db)).toEqual(['start', 'ready'])
    const WIDGETS = 'widget.example.com/first'
    const POD_RANGE = await kubectl('get', 'node', 'w1', '-o', 'jsonpath={.spec.podCIDR}')
    expect(outputs.facts).toEqual({ cp1: { WIDGETS }, w1: { WIDGETS, POD_RANGE }, db: { WIDGETS } })

    expect(await kubectl('get', 'nodes', '-l', 'joined', '-o', 'jsonpath={..capacity.pods}')).toBe('42')
    expect(await w1.check('grep clusterDomain /var/lib/kubelet/config.yaml')).toContain('shop.internal')
    await cp1.check('grep -e --event-ttl=7m /etc/kubernetes/manifests/kube-apiserver.yaml')
    await kubectl('--tls-server-name', 'api.example.com', '-n', 'shop', 'get', 'configmap', 'settings')
  })

  it('changes nothing the second time, and refuses a changed configuration', async () => {
    const adding = TASKS.filter(({ at }) => at && at !== 'ready')
    const again = await lab.cli(['up'], { inventory: spec(adding) })
    expect([again.code, again.outputs.changed], again.log).toEqual([0, false])

    const changed = await lab.cli(['up'], { inventory: spec(adding, [...CONFIG, { ...CONFIG[1], maxPods: 50 }]) })
    expect(changed.code, changed.log).toBe(1)
    expect(changed.log).toContain('~ KubeletConfiguration.maxPods: 42 -> 50')
  })

  it('undoes the manifests of a run that fails', async () => {
    const objects = [settings('settings', { colour: 'blue' }), settings('extra', {})]
    writeFileSync(join(lab.workspace, 'more.yaml'), objects.map((object) => stringify(object)).join('---\n'))
    const fail = { hosts: 'cp1', run: 'kubectl -n shop get configmap extra settings -o jsonpath={..colour}; false' }
    const { log, outputs } = await lab.cli(['up'], { inventory: spec([fail], CONFIG, ['more.yaml']) })
    expect(outputs.result, log).toBe('rolled-back')
    expect(log).toContain('cp1 | blue')
    expect(await kubectl('-n', 'shop', 'get', 'configmap', 'settings', '-o', 'jsonpath={.data.colour}')).toBe('red')
    expect(await kubectl('-n', 'shop', 'get', 'configmap', 'extra', '--ignore-not-found')).toBe('')
  })

  it('tears down while the cluster stands, and resets nothing if that fails', async () => {
    const failed = await lab.cli(['down'], { inventory: spec([{ at: 'teardown', hosts: 'w1', run: 'false' }]) })
    expect(failed.code, failed.log).toBe(1)
    for (const round of [1, 2]) {
      const { code, log, outputs } = await lab.cli(['down'], { inventory: spec() })
      expect([code, outputs.changed], log).toEqual([0, round === 1])
    }
    for (const host of [cp1, w1]) expect(await phasesOn(host)).toEqual(['teardown kubeadm kubelet.conf'])
  })

  it('has kubeadm refuse a field that it would otherwise ignore', async () => {
    const config = [{ kind: 'KubeletConfiguration', noSuchField: true }]
    const { log, outputs } = await lab.cli(['up'], { inventory: spec([], config) })
    expect(outputs.result, log).toBe('rolled-back')
    expect(log).toMatch(/kubeadm refuses kubernetes.config[^]*noSuchField/)
  })
})
