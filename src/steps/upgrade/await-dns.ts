import { sh, type Script } from '../../remote/sh.js'
import { askClusterDns } from '../await-ready.js'
import { waitUntil } from '../kubernetes/await-restart.js'
import type { UpgradePlan } from './plan.js'

export function awaitDns({ dns }: UpgradePlan): Script | undefined {
  return dns && waitUntil('the cluster DNS to answer', sh`${askClusterDns(dns.address, dns.domain)} >/dev/null`)
}
