import { expect, test } from 'vitest'
import { lastingProxyEnvironment, proxyEnvironment } from '../../src/downloads/proxy-environment.js'
import { load } from '../inventory/workspace.js'

const HOSTS = {
  'control-plane': [{ name: 'cp', address: 'CP.example.com', 'node-address': '10.0.0.1' }],
  other: ['10.0.0.9'],
}
const inventory = (proxy, more = {}) => load(JSON.stringify({ hosts: HOSTS, proxy, ...more }))

test('is empty with no proxy', async () => {
  expect(proxyEnvironment(await inventory({ 'no-proxy': 'git' }))).toEqual({})
})

test('exempts all of the cluster, in both letter cases', async () => {
  const given = await inventory(
    { http: 'proxy:1', 'no-proxy': '*.corp' },
    { kubernetes: { 'pod-cidr': '10.8.0.0/16' } },
  )
  const { NO_PROXY, no_proxy, ...urls } = proxyEnvironment(given, ['Learned', 'not a name'])
  const url = 'http://proxy:1'
  expect(urls).toEqual({ http_proxy: url, HTTP_PROXY: url, https_proxy: url, HTTPS_PROXY: url })
  expect(NO_PROXY).toBe(no_proxy)
  expect(no_proxy.split(',')).toEqual([
    ...['localhost', '127.0.0.1', '127.0.0.0/8', '::1', '169.254.169.254', 'fd00:ec2::254'],
    ...['api.k8s-bootstrap.internal', '10.8.0.0/16', '10.96.0.0/12', '.svc', '.cluster.local', '.corp'],
    ...['cp', '10.0.0.1', 'cp.example.com', 'learned'],
  ])
})

test('has a part that stays the same as nodes are added', async () => {
  const proxy = { http: 'proxy:1' }
  const grown = await inventory(proxy, { hosts: { ...HOSTS, workers: '10.0.0.2' } })
  expect(lastingProxyEnvironment(grown)).toEqual(lastingProxyEnvironment(await inventory(proxy)))
})

test('spells exemptions so that an old curl follows them', async () => {
  const mirrors = { a: 'http://10.1.2.3', b: 'files:8443', c: 'http://192.0.2.1' }
  const given = await inventory({ http: 'proxy:1', 'no-proxy': '10.0.0.0/8,files:8443' }, { downloads: { mirrors } })
  expect(proxyEnvironment(given).no_proxy).toContain('files:8443,10.1.2.3,files,cp')
  expect(proxyEnvironment(await inventory({ http: 'proxy:1', 'no-proxy': ['a', '*'] })).no_proxy).toBe('*')
})

test("exempts the user's own load balancer, whatever the port", async () => {
  const given = await inventory({ http: 'proxy:1' }, { kubernetes: { endpoint: 'api.example.com:8443' } })
  expect(lastingProxyEnvironment(given).no_proxy.split(',')).toContain('api.example.com')
})
