import { createPrivateKey } from 'node:crypto'
import { expect, test } from 'vitest'
import { BACKUP, Testbed } from '../recording/testbed.js'

const initOf = async (kubernetes = {}) =>
  (await new Testbed('cp1', { kubernetes }).prepare('up')).sent('kubeadm-init')[0].text
const keyIn = (text: string) => /-----BEGIN PRIVATE KEY-----[^-]+-----END PRIVATE KEY-----/.exec(text)?.[0]

test('a new cluster gets an RSA key for tokens, unless the user chose the algorithm', async () => {
  expect(createPrivateKey(keyIn(await initOf())!).asymmetricKeyType).toBe('rsa')
  const config = { kind: 'ClusterConfiguration', encryptionAlgorithm: 'ECDSA-P256' }
  expect(keyIn(await initOf({ config }))).toBeUndefined()
})

test("a restore keeps the backup's key", async () => {
  const testbed = await Testbed.running('cp1')
  const key = testbed.host('cp1').files.get('/etc/kubernetes/pki/sa.key')
  await testbed.prepare(`backup --backup-file ${BACKUP}`)
  await testbed.prepare('down')
  await testbed.prepare(`restore --backup-file ${BACKUP}`)
  expect([key, testbed.host('cp1').files.get('/etc/kubernetes/pki/sa.key')]).toEqual([expect.any(String), key])
})

test('the controller manager gets the FlexVolume folder only while kubeadm mounts it, and no other flag', async () => {
  expect(await initOf({ version: '1.35.2' })).toContain('flex-volume-plugin-dir')
  expect(await initOf({ version: '1.36.2' })).not.toMatch(/flex-volume-plugin-dir|leader-elect|kube-api-/)
})

test('CoreDNS is left as kubeadm makes it', async () => {
  expect(await initOf()).not.toContain('corednsdeployment')
})
