import { once } from 'node:events'
import { createServer } from 'node:http'
import { expect, onTestFinished, test } from 'vitest'
import { findAddressTowards, findPublicAddress } from '../../../src/providers/ec2/runner-address.js'

async function ask(...answers) {
  const server = createServer((_, response) => response.end(answers.length > 1 ? answers.shift() : answers[0]))
  onTestFinished(() => server.close().closeAllConnections())
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return findPublicAddress(new AbortController().signal, `http://127.0.0.1:${server.address().port}/`)
}

test('takes the address that connected, and asks again after a bad answer', async () => {
  expect(await ask('203.0.113.7\n')).toBe('203.0.113.7')
  expect(await ask('<html>', '10.0.0.4, 203.0.113.8\n')).toBe('203.0.113.8')
})

test('never takes a range for an address', async () => {
  await expect(ask('0.0.0.0/0')).rejects.toThrow('not an IPv4 address')
})

test("finds the runner's end of a route", async () => {
  expect(await findAddressTowards('127.0.0.1')).toBe('127.0.0.1')
})
