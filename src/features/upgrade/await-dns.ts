import { sh, type Script } from '../../remote/sh.js'
import { waitUntil } from '../../cluster/kube/await-restart.js'
import { probeFromPod } from '../../cluster/network/pod-probe.js'
import type { UpgradePlan } from './plan.js'

export function awaitDns({ dns }: UpgradePlan): Script | undefined {
  return (
    dns &&
    waitUntil(
      'the cluster DNS to answer a pod',
      sh`seen=$( ${probeFromPod({ dns: dns.address, domain: dns.domain })} )`,
    )
  )
}
