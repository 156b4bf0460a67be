import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { sshCommand } from '../e2e/ssh-command.js'
import { startEc2Lab } from '../lab/ec2/ec2-lab.js'
import { until } from '../lab/lab.js'

let ec2, lab
beforeAll(async () => {
  ec2 = await startEc2Lab()
  lab = ec2.lab
})
afterAll(() => ec2?.stop())

const PROBED = ['80/tcp', '8080/tcp', '8080/udp', '5353/tcp', '5353/udp', '30001/tcp', '30003/tcp']
const ANSWER = `use IO::Socket::INET; ($port, $proto) = split "/", $ARGV[0];
$socket = IO::Socket::INET->new(LocalPort => $port, Proto => $proto, $proto eq "tcp" ? (Listen => 9) : ()) or die;
while (1) { if ($proto eq "tcp") { $peer = $socket->accept; <$peer>; print $peer "here\\n" } else { $socket->recv($_, 9); $socket->send("here\\n") } }`

/** Those on which a message from the runner is answered. */
async function answering(address) {
  const ask = async (port) => {
    const [number, protocol] = port.split('/')
    const script = `exec 3<>/dev/${protocol}/${address}/${number}; echo >&3; head -n 1 <&3`
    return (await lab.run(['timeout', '5', 'bash', '-c', script])).stdout === 'here\n' ? [port] : []
  }
  return (await Promise.all(PROBED.map(ask))).flat()
}

it('passes the ports of the last up to each job while it runs, and to `allow`, and no others', async () => {
  const { env } = ec2.user()
  const allowed = '10.77.3.4'
  // It stops in its first task, so no cluster is built.
  const up = async (ports, addons) => {
    const tasks = [{ at: 'start', run: 'echo started; false' }]
    const inventory = { name: 'shop', addons, ec2: { ttl: '1h', allow: allowed, ports }, tasks }
    const step = await lab.action({ inventory, 'on-failure': 'keep' }, { env })
    expect(step.log).toContain('| started')
    return step
  }
  const first = await up([8080, '30000-30002', '5353/udp'], ['ingress'])
  const [{ host, publicAddress }] = ec2.front.instances.live
  const instance = await host
  await instance.check(
    `cat >/root/answer; for port in ${PROBED.join(' ')}; do systemd-run perl /root/answer $port; done`,
    {
      input: ANSWER,
    },
  )
  await until('the listeners', async () => (await instance.check('ss -Hlnptu | grep -c perl || :')) === '7')
  const open = ['80/tcp', '8080/tcp', '5353/udp', '30001/tcp']
  expect(await answering(publicAddress)).toEqual(open)
  await first.post()
  expect(await answering(publicAddress)).toEqual([])

  await ec2.front.network.changeRunner()
  const later = await lab.action({ command: 'status', 'cluster-name': 'shop' }, { env })
  expect(await answering(publicAddress), later.log).toEqual(open)
  await later.post()
  expect(ec2.existing({ rule: 'runner' })).toEqual([])

  await ec2.front.network.changeRunner()
  expect(await answering(publicAddress)).toEqual([])
  writeFileSync(join(lab.workspace, 'shop.yml'), 'name: shop\nec2: {}\n')
  expect((await lab.run(`${sshCommand(lab, 'shop.yml')} control-plane-1 id -un`, { env })).log).toBe('ubuntu\n')
  expect(await answering(publicAddress)).toEqual(open)

  expect(await ec2.front.network.changeRunner()).toBe(allowed)
  expect(await answering(publicAddress)).toEqual(open)
  await up(['8080/udp'], [])
  expect(await answering(publicAddress)).toEqual(['8080/udp'])
  expect(ec2.existing({ rule: 'runner' })).toHaveLength(2)
})
