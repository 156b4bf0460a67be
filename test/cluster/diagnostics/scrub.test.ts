import { generateKeyPairSync } from 'node:crypto'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { scrubberOf } from '../../../src/cluster/diagnostics/scrub.js'
import { SafeLog } from '../../../src/report/safe-log.js'

const newLog = () => new SafeLog({ mask() {} } as never)
const plain = scrubberOf(newLog(), [])
const base64 = (text: string) => Buffer.from(text).toString('base64')

test.each([
  ['kubeadm join --token abc123.0123456789ghijkl --discovery', 'kubeadm join --token *** --discovery'],
  [`Using certificate key:\nTIME ${'0f'.repeat(32)}`, 'Using certificate key:\nTIME ***'],
  ['HTTPS_PROXY=http://corp:p@ss@proxy:3128', 'HTTPS_PROXY=http://corp:***@proxy:3128'],
  ['got eyJhbGciOiJSUzI1.eyJhdWQiOlsiaHR0.c2ln-_ here', 'got *** here'],
  ['Authorization: Basic dTpw', 'Authorization: Basic ***'],
  ['GET /?access_token=abc&page=2', 'GET /?access_token=***&page=2'],
  ['{"db_password": "a b", "user": "c"}', '{"db_password": "***", "user": "c"}'],
  [String.raw`msg="{\"apiKey\":\"abc\"}"`, String.raw`msg="{\"apiKey\":\"***\"}"`],
])('hides what is shaped like a secret: %s', (text, expected) => {
  expect(plain(text)).toBe(expected)
})

test.each([
  `StartContainer for "${'0a'.repeat(32)}" returns successfully`,
  'MountVolume.SetUp failed for volume "tls" : secret "shop-tls" not found',
  'failed to fetch token: Post "https://10.0.0.1:6443/api/v1": connection refused',
  '--enable-bootstrap-token-auth=true --automount-token=false',
  '/var/lib/kubelet/pods/2b79636e-5fe1-4d6a-aff3-73c5af48752f/volumes/kubernetes.io~secret/tls',
])('leaves what explains a failure: %s', (text) => {
  expect(plain(text)).toBe(text)
})

test.each(['rsa', 'ec', 'ed25519'])('hides an unknown %s key, however it is printed and wherever it is cut', (type) => {
  const { privateKey } = generateKeyPairSync(type as 'ec', { modulusLength: 1024, namedCurve: 'P-256' } as never)
  const pem = privateKey.export({ type: 'pkcs8', format: 'pem' }) as string
  const lines = pem.trim().split('\n')
  const logged = lines.map((_, from) => lines.slice(from).join('\n').replace(/^/gm, '2030-01-01T00:00:00.000Z '))
  for (const text of [...logged, JSON.stringify(pem), lines.join(' '), base64(pem)]) {
    expect(plain(text).replace(/-----[A-Z ]+-----|2030\S+Z|\\n?|[*"\s]/g, '')).toBe('')
  }
})

test.each([
  ['.dockerconfigjson', JSON.stringify({ auths: { r: { auth: base64('robot:letmein') } } })],
  ['url', 'postgres://shop:letmein@db/shop'],
  ['app.env', 'MODE=fast\nDB_PASSWORD="letmein"\n'],
  ['app.yaml', 'db:\n  password: letmein\n'],
  ['anything', 'letmein\n'],
])('hides the password inside the value of %s', (name, value) => {
  expect(scrubberOf(newLog(), [[name, value]])('tried \x1b[1mlet\x1b[0mmein')).toBe('tried ***')
})

test('a short value is hidden only if its name says so, and the name of a pod never', () => {
  const suspects = [
    ['pin_password', '4711'],
    ['user', 'root'],
    ['database', 'postgres'],
  ] as const
  expect(scrubberOf(newLog(), suspects, new Set(['postgres']))('4711 root postgres')).toBe('*** root postgres')
})

test('a Secret that holds a masked value leaves no stump', () => {
  const log = newLog()
  log.mask('middle')
  expect(scrubberOf(log, [['a', 'left-middle-right']])('(left-middle-right)')).toBe('(***)')
})

test('fingerprints hide all that the secret itself would, and do not hold it', () => {
  const secrets = fc.stringMatching(/^[!-~]{8,40}$/)
  fc.assert(
    fc.property(secrets, fc.string(), fc.string(), (secret, before, after) => {
      const [earlier, later] = [newLog(), newLog()]
      let stored = ''
      earlier.shareFingerprints((fingerprints) => (stored = JSON.stringify(fingerprints)))
      earlier.mask(secret)
      later.maskByFingerprints(JSON.parse(stored))
      const text = [before, secret, after, base64(`me:${secret}`), encodeURIComponent(secret)].join('')
      expect(later.redact(text)).toBe(earlier.redact(text))
      expect(later.redact(text)).not.toContain(secret)
      expect(earlier.holdsSecret(stored)).toBe(false)
    }),
    { seed: 12, numRuns: 100 },
  )
})
