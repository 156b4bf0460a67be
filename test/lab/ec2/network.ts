import { machinePackages, type Lab } from '../lab.js'
import type { LabInstance } from './instances.js'
import { itemsOf, type Next } from './wire.js'

export const CHECK_IP_HOST = 'checkip.amazonaws.com'

/** The public addresses and the security groups of instances, as rules on the lab's bridge. */
export class Network {
  /** Where the runner's packets to a public address come from. */
  runnerAddress = ''
  #runners = 0
  #updating: Promise<unknown> = Promise.resolve()

  constructor(
    private readonly lab: Lab,
    private readonly moto: Next,
    private readonly instances: () => LabInstance[],
  ) {}

  /** From now on the runner is another one, with a public address of its own. */
  async changeRunner(): Promise<string> {
    await machinePackages(['nftables'])
    this.runnerAddress = `10.77.3.${++this.#runners}`
    await this.lab.check(['ip', 'address', 'add', `${this.runnerAddress}/32`, 'dev', 'br0'])
    this.lab.mirror.publish(`https://${CHECK_IP_HOST}/`, `${this.runnerAddress}\n`)
    await this.update()
    return this.runnerAddress
  }

  async update(): Promise<void> {
    const load = async () => {
      const instances = this.instances()
      if (instances.some(({ host }) => host))
        await this.lab.check(['nft', '-f', '-'], { input: await this.#ruleset(instances) })
    }
    await (this.#updating = this.#updating.then(load, load))
  }

  async #ruleset(instances: LabInstance[]): Promise<string> {
    const translations: string[] = []
    const filters: string[] = []
    const cuts: string[] = []
    for (const { host, groups, call, privateAddress, publicAddress } of instances) {
      if (!host) continue
      if (publicAddress) translations.push(`ip daddr ${publicAddress} dnat to ${privateAddress}`)
      // A connection does not follow an instance to its next public address, nor an address to its next instance.
      const isStale = publicAddress ? `ct original ip daddr != ${publicAddress}` : ''
      cuts.push(`ct status dnat ct reply ip saddr ${privateAddress} ${isStale} drop`)
      const port = `oifname "${(await host).link}"`
      const params = new URLSearchParams({ 'Filter.1.Name': 'group-id' })
      groups.forEach((id, index) => params.set(`Filter.1.Value.${index + 1}`, id))
      const { body } = await this.moto({ ...call, action: 'DescribeSecurityGroupRules', params })
      for (const rule of itemsOf(body.securityGroupRuleSet).filter(({ isEgress }) => isEgress !== 'true')) {
        const members = instances.filter((each) => each.groups.includes(rule.referencedGroupInfo?.groupId))
        const sources = rule.cidrIpv4 ?? members.map((each) => each.privateAddress).join(',')
        const ports = rule.ipProtocol === '-1' ? '' : `${rule.ipProtocol} dport ${rule.fromPort}-${rule.toPort}`
        if (sources) filters.push(`${port} ip saddr { ${sources} } ${ports} accept`)
      }
      // Without connection tracking: what opens a TCP connection is dropped, and all UDP but the answers of DNS.
      filters.push(`${port} tcp flags & (syn|ack) == syn drop`, `${port} udp sport != 53 drop`)
    }
    return `
      table ip ec2; delete table ip ec2; table bridge ec2; delete table bridge ec2
      table ip ec2 {
        chain inward { type nat hook output priority -100; ${translations.join('\n')}
        }
        chain stale { ${cuts.join('\n')}
        }
        chain sent { type filter hook output priority 0; jump stale; }
        chain received { type filter hook input priority 0; jump stale; }
        chain outward { type nat hook postrouting priority 100; ct status dnat snat to ${this.runnerAddress}; }
      }
      table bridge ec2 {
        chain groups { ${filters.join('\n')}
        }
        chain between { type filter hook forward priority 0; jump groups; }
        chain runner { type filter hook output priority 0; jump groups; }
      }\n`
  }
}
