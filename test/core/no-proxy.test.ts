import { expect, test } from 'vitest'
import { proxyExemption } from '../../src/core/no-proxy.js'

test.each([
  ['192.0.2.1', {}, '192.0.2.1'],
  ['192.0.2.1:6443', { NO_PROXY: '192.0.2.10, fd00::/8' }, '192.0.2.10, fd00::/8,192.0.2.1'],
  ['[fd00::1]:6443', {}, 'fd00::1'],
  ['192.0.2.1', { NO_PROXY: 'a.test', no_proxy: '192.0.2.1' }, 'a.test,192.0.2.1'],
  ['bad-a.test', { NO_PROXY: 'a.test' }, 'a.test,bad-a.test'],
  ['API.a.test', { no_proxy: 'a.test' }, undefined],
  ['192.0.2.1', { NO_PROXY: 'x, 192.0.2.0/24' }, undefined],
  ['192.0.2.1', { NO_PROXY: '*' }, undefined],
  ['127.0.0.1', {}, undefined],
  ['192.0.2.1', { HTTPS_PROXY: '', HTTP_PROXY: 'proxy.test' }, undefined],
])('%s with %j needs NO_PROXY=%s', (address, env, expected) => {
  expect(proxyExemption(address, { HTTPS_PROXY: 'proxy.test', ...env })?.NO_PROXY).toBe(expected)
})
