import { join } from 'node:path'
import { Testbed } from './testbed.js'

export const CHART = { name: 'shop', chart: 'chart' }

/** A running cluster whose spec has a chart, on a runner with a stand-in for Helm. */
export async function withChart(): Promise<Testbed> {
  const testbed = await Testbed.running('cp1')
  testbed.files['chart/Chart.yaml'] = 'name: shop\n'
  testbed.env.PATH = `${join(import.meta.dirname, 'programs')}:/usr/bin:/bin`
  testbed.spec = { charts: [CHART] }
  return testbed
}

const named = (name: string, more = {}) => ({ name, namespace: 'default', uid: name, ...more })
export const ownedBy = (uid: string, name: string, more = {}) => named(name, { ownerReferences: [{ uid }], ...more })

/** A running cluster whose manifests hold a DaemonSet. Its one pod's container is as `container` says at each look. */
export async function withWorkload(container: () => object, source: object | string = 'web.yaml'): Promise<Testbed> {
  const testbed = await Testbed.running('cp1')
  const web = { apiVersion: 'apps/v1', kind: 'DaemonSet', metadata: named('web') }
  testbed.files['web.yaml'] = JSON.stringify(web)
  testbed.spec = { kubernetes: { manifests: [source] } }
  const json = (value: object) => ({ stdout: JSON.stringify(value) })
  const pod = () => ({
    ...{ kind: 'Pod', metadata: ownedBy('web', 'web-1'), spec: { nodeName: 'cp1' } },
    status: { phase: 'Running', containerStatuses: [{ name: 'app', image: 'shop:ci', ready: false, ...container() }] },
  })
  const event = {
    type: 'Warning',
    reason: 'BackOff',
    message: 'Back-off',
    involvedObject: { kind: 'Pod', ...named('web-1') },
  }
  return testbed
    .answer('read-workloads', json({ ...web, status: { desiredNumberScheduled: 1 } }))
    .answer('list-workload-parts', () => json({ items: [pod()] }))
    .answer('read-workload-events', json({ items: [event] }))
    .answer('logs-secrets', json({ items: [{ data: { login: btoa('correct horse battery') } }] }))
    .answer('read-workload-log', { stdout: 'cannot log in with correct horse battery\n' })
}

export function crashing(): () => object {
  let restartCount = 0
  return () => ({ restartCount: ++restartCount, state: { waiting: {} }, lastState: { terminated: { exitCode: 2 } } })
}
