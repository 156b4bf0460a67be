import { join } from 'node:path'
import { check } from '../process.js'
import { piece } from './cache.js'

const NEW_CERTIFICATE = 'openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 3650'.split(' ')

export const makeSshKey = (file: string) =>
  check(['ssh-keygen', '-q', '-t', 'ed25519', '-N', '', '-C', 'lab', '-f', file])

/** A folder with the login `key` and the authority (`ca.crt`, `ca.key`) that lab hosts trust. */
export function credentials(): Promise<string> {
  return piece('credentials', 1, async (dir) => {
    await makeSshKey(join(dir, 'key'))
    await check([...NEW_CERTIFICATE, '-subj', '/CN=lab authority', '-keyout', 'ca.key', '-out', 'ca.crt'], { cwd: dir })
  })
}

/** Writes `tls.crt` and `tls.key` for these DNS names into `dir`. */
export async function issueCertificate(dir: string, names: string[]): Promise<void> {
  const authority = await credentials()
  await check([
    ...NEW_CERTIFICATE,
    ...['-subj', '/CN=lab server', '-keyout', join(dir, 'tls.key'), '-out', join(dir, 'tls.crt')],
    ...['-CA', join(authority, 'ca.crt'), '-CAkey', join(authority, 'ca.key')],
    ...['-addext', 'basicConstraints=CA:FALSE', '-addext', `subjectAltName=${names.map((name) => `DNS:${name}`)}`],
  ])
}
