import type { Ec2InstanceType } from './instance-types.js'

/** US dollars an hour, fitted to the on-demand Linux prices of the t3, c5, m5 and r5 families in us-east-1. */
const RATES = { vcpu: 0.034, gib: 0.0035, burstableGib: 0.0104, armFactor: 0.8, diskGib: 0.08 / 730, address: 0.005 }

export interface Billed {
  type: Ec2InstanceType
  diskGib: number
  hasPublicAddress: boolean
  spot: boolean
  stopped?: boolean
}

export function hourlyCost({ type, diskGib, hasPublicAddress, stopped }: Billed): number {
  if (stopped) return diskGib * RATES.diskGib
  const machine = type.burstable
    ? type.memoryGib * RATES.burstableGib
    : type.vcpus * RATES.vcpu + type.memoryGib * RATES.gib
  const factor = type.architecture === 'arm64' ? RATES.armFactor : 1
  return machine * factor + diskGib * RATES.diskGib + (hasPublicAddress ? RATES.address : 0)
}

export function describeCost(instances: readonly Billed[]): string {
  const total = instances.reduce((sum, each) => sum + hourlyCost(each), 0)
  const basis = [
    'from vCPUs, memory, disks and public addresses at us-east-1 on-demand rates',
    instances.some(({ spot }) => spot) && 'spot costs less',
    instances.some(({ type }) => type.hasGpu) && 'GPUs cost much more, and are not counted',
    instances.some(({ type }) => type.burstable) && 'busy burstable types cost more',
    'traffic is extra',
  ]
  return `about US$${total.toFixed(2)} an hour (${basis.filter(Boolean).join('; ')})`
}
