import { Failure } from '../../src/core/failure.js'

export const TOKEN = 'abcdef.0123456789abcdef'

export function row(step, host, status, more = {}) {
  return { step, host, status, startedAt: 1000, endedAt: 2000, ...more }
}

export function outcome(more = {}) {
  return { command: 'up', result: 'ok', clusterName: 'demo', hosts: [], rows: [], problems: [], details: {}, ...more }
}

export function success(kubeconfig = '/kubeconfig') {
  return outcome({
    hosts: ['cp', 'w1'],
    rows: [row('Connect', 'cp', 'ok'), row('Connect', 'w1', 'ok'), row('Join', 'w1', 'changed', { detail: 'join' })],
    cluster: {
      kubernetesVersion: '1.36.1',
      endpoint: '192.0.2.1:6443',
      kubeconfig,
      apiAddress: '192.0.2.1',
      nodes: [
        { name: 'cp', roles: ['control-plane', 'etcd'], address: '192.0.2.1', nodeAddress: '192.0.2.1', ready: true },
        { name: 'w1', roles: ['worker'], address: '192.0.2.2', nodeAddress: '192.0.2.2', ready: true },
      ],
    },
    join: { command: `kubeadm join --token ${TOKEN}`, token: TOKEN, caCertHash: 'sha256:00', data: 'the-join-data' },
  })
}

export function failed(output = 'it broke', result = 'rolled-back') {
  const failure = new Failure('kubeadm join failed.', { fix: 'Open port 6443.', output, logs: { kubelet: 'no route' } })
  return outcome({
    result,
    hosts: ['cp', 'w1', 'w2'],
    rows: [
      row('Make the group', '(runner)', 'changed'),
      row('Install', 'cp', 'changed'),
      row('Join', 'cp', 'skipped'),
      row('Join', 'w1', 'failed', { failure }),
      row('Join', 'w2', 'failed', { failure }),
      row('Install', 'cp', 'rolled-back'),
    ],
  })
}
