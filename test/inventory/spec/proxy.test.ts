import { X509Certificate } from 'node:crypto'
import { rootCertificates } from 'node:tls'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Findings } from '../../../src/inventory/findings.js'
import { parseProxyUrl } from '../../../src/inventory/service-url.js'
import { load, refusalOf } from '../workspace.js'

const spec = (more) => JSON.stringify({ hosts: { 'control-plane': '10.0.0.1' }, ...more })
const proxyOf = async (proxy, files?) => (await load(spec({ proxy }), { files })).proxy

describe('a proxy URL', () => {
  test.each([
    ['proxy.example.com:3128', 'http://proxy.example.com:3128'],
    [' HTTP://Proxy/ ', 'http://proxy:80'],
    ['https://[fd00::1]', 'https://[fd00::1]:443'],
    ['http://me:p%40ss@proxy:1', 'http://me:p%40ss@proxy:1'],
    ['me:100%@proxy:1', 'http://me:100%25@proxy:1'],
    [`http://CORP\\me:a:b@/#$'" c@proxy:1`, 'http://CORP%5Cme:a%3Ab%40%2F%23%24%27%22%20c@proxy:1'],
  ])('%s', async (http, url) => expect(await proxyOf({ http })).toMatchObject({ http: url, https: url }))

  test('carries any password, in characters that no file treats specially', () => {
    const holds = (password, encoded) => {
      fc.pre(encoded || !password.includes('%'))
      const findings = new Findings()
      const url = parseProxyUrl(`http://me:${encoded ? encodeURIComponent(password) : password}@proxy:1`, findings)
      expect(url).toMatch(/^http:\/\/me:[\w.%-]+@proxy:1$/)
      expect(decodeURIComponent(new URL(url).password)).toBe(password)
      expect([...findings.secrets]).toEqual(expect.arrayContaining([password, new URL(url).password]))
    }
    const password = fc.oneof(fc.string({ minLength: 1 }), fc.string({ minLength: 1, unit: 'binary' }))
    fc.assert(fc.property(password, fc.boolean(), holds), { seed: 3, numRuns: 500 })
  })

  test('may be empty, as an unset secret leaves it', async () => {
    expect((await proxyOf({ http: '', https: ' ', ca: '' })).https).toBeUndefined()
  })
})

test.each([
  [{ proxy: { http: 'socks5://me:hunter2@proxy:1080' } }, 'proxy.http: Only http:// and https://'],
  [{ proxy: { http: 'http://me:hunter2@proxy:port' } }, 'proxy.http: It is not a URL'],
  [{ proxy: { http: 'http://me:hunter2' } }, 'proxy.http: It is not a URL'],
  [{ proxy: { https: 'http://wpad/proxy.pac' } }, 'a PAC file is not read'],
  [{ proxy: { 'no-proxy': ['a', '10.*'] } }, 'proxy.no-proxy[1]: "10.*" is not'],
  [{ proxy: { ca: 'missing.pem' } }, 'proxy.ca: Cannot read missing.pem'],
  [{ proxy: { ca: rootCertificates[0].slice(0, 300) } }, 'is damaged'],
  [{ proxy: { ca: '-----BEGIN PRIVATE KEY-----\nhunter2' } }, 'holds no certificate'],
  [{ downloads: { via: 'host' } }, 'Did you mean "hosts"'],
  [{ downloads: { mirrors: { 'https://dl.k8s.io': 'mirror' } } }, 'not a host name'],
  [{ downloads: { registries: { 'docker.io': 'me:hunter2@mirror' } } }, 'docker-config'],
])('refuses %j', async (section, message) => {
  const refusal = await refusalOf(spec(section))
  expect(refusal).toContain(message)
  expect(refusal).not.toContain('hunter2')
})

describe('proxy.ca', () => {
  const certificate = new X509Certificate(rootCertificates[0])
  const pem = certificate.toString()

  test.each([
    ['DER', certificate.raw],
    ['UTF-16 with CRLF', Buffer.from(`\ufeff${pem.replaceAll('\n', '\r\n')}`, 'utf16le')],
    ['indented, with no final newline', pem.replace(/^/gm, '  ').trimEnd()],
    ['on one line', pem.replaceAll('\n', ' ')],
    ['beside its key', `Subject: x\n${pem}-----BEGIN PRIVATE KEY-----\nAAAA\n-----END PRIVATE KEY-----\n`],
  ])('may be saved as %s', async (_, ca) => expect((await proxyOf({ ca: 'ca' }, { ca })).ca).toBe(pem))

  test('may be the text of several', async () => expect((await proxyOf({ ca: pem + pem })).ca).toBe(pem + pem))
})

test.each([
  ['mirror:5000', 'https://mirror:5000/v2'],
  ['http://mirror/v2/', 'http://mirror/v2'],
  ['https://mirror/hub/', 'https://mirror/v2/hub'],
  ['https://mirror/api/docker/hub/v2', 'https://mirror/api/docker/hub/v2'],
])('the registry %s has its API at %s', async (typed, root) => {
  const { downloads } = await load(spec({ downloads: { registries: { 'Index.Docker.io': typed } } }))
  expect([...downloads.registries]).toEqual([['docker.io', root]])
})

describe("an Ansible inventory's variables", () => {
  const ini = (vars, own = '') => `[masters]\n10.0.0.1 ${own}\n[workers]\n10.0.0.2\n[all:vars]\n${vars}\n`
  const PROXY = 'http_proxy=http://me:hunter2@proxy:3128'

  test('set the proxy', async () => {
    const vars = `${PROXY}\nhttps_proxy={{ http_proxy }}\nno_proxy=*.corp, git\nadditional_no_proxy=["10.0.0.0/8"]`
    const { proxy, secrets, warnings } = await load(ini(vars))
    expect(proxy).toMatchObject({ https: 'http://me:hunter2@proxy:3128', noProxy: ['.corp', 'git', '10.0.0.0/8'] })
    expect([secrets, warnings]).toEqual([['hunter2'], []])
  })

  test.each([
    [{ http: 'other:1' }, 'http://other:1'],
    [{ http: '' }, undefined],
    [{ 'no-proxy': 'git' }, 'http://me:hunter2@proxy:3128'],
  ])('under a spec with %j give %s', async (proxy, https) => {
    const inventory = await load(JSON.stringify({ ansible: { inventory: 'hosts' }, proxy }), {
      files: { hosts: ini(PROXY) },
    })
    expect(inventory.proxy.https).toBe(https)
  })

  test.each([
    [ini('', PROXY), 'The nodes differ', false],
    [ini('proxy_env={"http_proxy": "x"}'), 'proxy_env has no effect', false],
    [ini(`${PROXY}\nno_proxy={{ groups.all | join(',') }}`), 'Not all of no_proxy is used', true],
  ])('are warned of where they cannot be followed: %#', async (text, warning, hasProxy) => {
    const { proxy, warnings } = await load(text)
    expect([Boolean(proxy.https), warnings]).toEqual([hasProxy, [expect.stringContaining(warning)]])
  })
})
