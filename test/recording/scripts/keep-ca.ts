import { commonName, der, newKeyPair, NO_EXPIRY, signCertificate } from '../../../src/core/x509.js'
import { PKI, SAVED_CA } from '../machine.js'
import { words } from '../shell-text.js'
import type { Testbed } from '../testbed.js'
import type { Kind } from './kind.js'

/** A CA such as kubeadm makes, which unlike the model's own can sign. */
export function workingCa(validity = NO_EXPIRY, type: 'ec' | 'rsa' = 'ec') {
  const { key, publicKey } = newKeyPair(type)
  const extension = (id: string, value: Buffer) => der(0x30, Buffer.from(`0603551d${id}`, 'hex'), der(0x04, value))
  const extensions = [
    extension('13', Buffer.from('30030101ff', 'hex')),
    extension('0e', der(0x04, publicKey.subarray(-20))),
  ]
  const fields = { validity, subject: commonName('kubernetes'), publicKey, extensions }
  return { caCert: signCertificate(fields, fields, key), caKey: key }
}

/** Gives a cluster that was built without keep-ca a working CA. */
export function withWorkingCa(testbed: Testbed): Testbed {
  const { caCert, caKey } = workingCa()
  Object.assign(testbed.cluster.pki, { 'ca.crt': caCert, 'ca.key': caKey })
  for (const { machine } of testbed.cluster.nodes.values()) {
    machine.files.set(`${PKI}/ca.crt`, caCert)
    if (machine.mark.controlPlane) machine.files.set(`${PKI}/ca.key`, caKey)
  }
  return testbed
}

export const KEEP_CA: Kind[] = [
  { name: 'make-ca', has: 'printf brought', answer: () => ['', ...Object.values(workingCa())].join('\0') },
  { name: 'save-ca', has: `; sync '${SAVED_CA}` },
  {
    name: 'read-saved-ca',
    has: `cat '${SAVED_CA}`,
    reads: true,
    answer: ({ text, machine }) => machine.files.get(words(text, /WORD/)[0]),
  },
  {
    name: 'drop-saved-ca',
    has: `rm -f '${SAVED_CA}`,
    answer: ({ text, machine }) => void machine.files.delete(words(text, /WORD/)[0]),
  },
]
