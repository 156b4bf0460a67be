import { expect, it } from 'vitest'
import { findSecrets } from './secret-search.js'

it.each([
  'sudo said: hunter2-hunter2',
  'kubeadm join --token abc123.0123456789uvwxyz',
  `-----BEGIN EC PRIVATE KEY-----\n${'A'.repeat(64)}`,
  ...['EC ', 'RSA ', ''].map((kind) => btoa(`-----BEGIN ${kind}PRIVATE KEY-----`)),
])('finds the secret in %j', (text) => expect(findSecrets([text], ['hunter2-hunter2'])).toHaveLength(1))

it('takes no certificate or dotted name for a secret', () => {
  expect(
    findSecrets([btoa('-----BEGIN CERTIFICATE-----'), 'status.containerrestarts', 'worker.18f48e9f6fffdc38'], []),
  ).toEqual([])
})
