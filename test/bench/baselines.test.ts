import { expect, test } from 'vitest'
import type { Lab, LabHost } from '../lab/lab.js'
import { hostFiles } from './baselines.js'

// CI runs no benchmark, and the baselines borrow scripts that change with the product.
test("the baselines can be given the product's pod network and DNS check", () => {
  const lab = { versions: { kubernetes: { version: '1.34.3' }, versions: {} } } as Lab
  const files = hostFiles(lab, { name: 'n1', address: '10.77.0.11' } as LabHost)
  expect(files['root/pod-network.sh']).toContain("JOINED_FILE='/root/joined'")
  expect(files['root/ask-dns.sh']).toContain('nameserver 10.96.0.10')
})
