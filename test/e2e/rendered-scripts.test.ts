import { join } from 'node:path'
import { beforeAll, expect, it } from 'vitest'
import { lines, sh } from '../../src/remote/sh.js'
import { becomeRoot, endLostShells, serveRequests } from '../../src/remote/shell-protocol.js'
import { configureKernelScript } from '../../src/features/install/configure-kernel.js'
import { gatherFacts } from '../../src/host/facts.js'
import { FIREWALLS } from '../../src/host/firewalls.js'
import { journalled, replayJournal, stamped } from '../../src/host/journal.js'
import { serviceIsUp, startService } from '../../src/host/services.js'
import { pointApiNameAt } from '../../src/host/api-name.js'
import { beginNode } from '../../src/host/kubeadm-files.js'
import { resetNode } from '../../src/cluster/kubeadm/reset-node.js'
import { networkAgent } from '../../src/cluster/network/network-agent.js'
import { probeFromPod } from '../../src/cluster/network/pod-probe.js'
import { condaTool } from '../lab/lab.js'
import { start } from '../lab/process.js'
import { specWith } from '../cluster/hosts.js'

const asSent = (line: string) => line.replace(/\\(.)/g, (_, escaped) => (escaped === 'n' ? '\n' : escaped))
const change = (script) => lines(journalled('tag'), script).text
const service = { unit: 'a.service', files: [{ path: '/etc/a', content: 'text\n' }] }
const openings = [{ port: 1, protocol: 'tcp' } as const, { port: 2, protocol: 'udp', from: '10.0.0.0/8' } as const]
const needs = { openings, podCidr: '10.244.0.0/16', interfaces: ['eth0'] }

const SCRIPTS = {
  login: asSent(becomeRoot('tag', true)),
  requests: asSent(serveRequests('mark')),
  'lost shells': endLostShells([1, 2]).text,
  facts: gatherFacts.text,
  kernel: change(configureKernelScript({ relax: true, ownHosts: true })),
  firewalld: FIREWALLS.firewalld(needs).text,
  ufw: FIREWALLS.ufw(needs).text,
  service: change(sh`${serviceIsUp(service)} || exit; ${startService(service)}`),
  undo: lines(replayJournal('tag'), replayJournal()).text,
  'API name': pointApiNameAt(['10.0.0.3']).text,
  network: networkAgent({ name: 'a', address: '10.0.0.3' }, specWith().inventory.kubernetes).text,
  probe: probeFromPod({ dns: '10.96.0.10', domain: 'cluster.local', api: '10.96.0.1' }).text,
  'new node': stamped('tag', beginNode).text,
  reset: resetNode.text,
}

let shellcheck
beforeAll(async () => void (shellcheck = join(await condaTool('shellcheck'), 'shellcheck')))

it.each(Object.entries(SCRIPTS))('passes shellcheck as POSIX shell: %s', async (_, input) => {
  // Values are in single quotes so that they do not expand, which is all that SC2016 warns of.
  const { code, log } = await start([shellcheck, '--shell=sh', '--exclude=SC2016', '--format=gcc', '-'], { input }).done
  expect(code, log).toBe(0)
})
