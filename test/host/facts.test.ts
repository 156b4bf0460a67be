import fc from 'fast-check'
import { expect, it } from 'vitest'
import { parseFacts } from '../../src/host/facts.js'

const parse = (...lines) => parseFacts(`${lines.join('\n')}\n`, 0, 0)

it('reads addresses, ports and versions as the kernel and the binaries print them', () => {
  const facts = parse(
    ...['127.0.0.1', '10.0.0.3', '10.0.0.3'].map((address) => `address ${address}`),
    'ssh 203.0.113.9 50000 10.0.0.3 22',
    'port 192B',
    'glibc glibc 2.34',
    'containerd /usr/bin/containerd containerd github.com/containerd/containerd/v2 v2.1.4 75cb2b7',
    'runc /usr/sbin/runc runc version 1.1.5+ds1',
    'cniPlugins /opt/cni/bin/bridge CNI bridge plugin version unknown',
  )
  expect(facts).toMatchObject({
    addresses: ['10.0.0.3'],
    sshAddress: '10.0.0.3',
    listeningPorts: [6443],
    glibc: '2.34',
  })
  expect(facts.binaries).toEqual({
    containerd: { path: '/usr/bin/containerd', version: '2.1.4' },
    runc: { path: '/usr/sbin/runc', version: '1.1.5' },
    cniPlugins: { path: '/opt/cni/bin/bridge' },
  })
})

it.each([
  [100, 100_900, 101_200, 0],
  [100, 90_000, 130_000, 0],
  [400, 100_000, 101_000, 299_000],
  [100, 400_000, 401_000, -299_000],
])('takes a clock of %i s, asked at %i ms and answered at %i, as %i ms off', (clock, asked, answered, skew) => {
  expect(parseFacts(`clock ${clock}\n`, asked, answered).clockSkewMs).toBe(skew)
})

it('minds only the folders that binaries will go to', () => {
  expect(parse('unfit /opt/bin noexec')).toMatchObject({ binDir: '/usr/local/bin', unfitDirs: [] })
  expect(parse('unfit /usr/local/bin read-only')).toMatchObject({ binDir: '/opt/bin', unfitDirs: [] })
  expect(parse('unfit /usr/local/bin noexec', 'unfit /opt/bin noexec').unfitDirs).toEqual([
    { path: '/opt/bin', option: 'noexec' },
  ])
})

it("takes no line of a host's file for a fact", () => {
  const line = fc.oneof(fc.string(), fc.constantFrom('joined yes', 'mark {', 'a\rjoined yes'))
  fc.assert(
    fc.property(fc.array(line, { minLength: 1 }), (lines) => {
      const facts = parse(...lines.map((text) => `containerd-config ${text}`))
      expect(facts).toEqual({ ...parse(), containerdConfig: `${lines.join('\n').trimEnd()}\n` })
    }),
    { seed: 1 },
  )
})
