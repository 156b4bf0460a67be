import type { _InstanceType } from '@aws-sdk/client-ec2'
import { Failure } from '../../core/failure.js'
import { filters, type Ec2 } from './api.js'
import { ignoring } from './ec2-error.js'

export type Ec2Architecture = 'x86_64' | 'arm64'

export interface Ec2InstanceType {
  name: _InstanceType
  architecture: Ec2Architecture
  vcpus: number
  memoryGib: number
  burstable: boolean
  hasGpu: boolean
  needsEna: boolean
  bootModes?: readonly string[]
}

export type Ec2InstanceTypes = ReadonlyMap<string, Ec2InstanceType>

const typesNamed = (names: readonly string[]): object => ({
  Filters: filters({ 'instance-type': [...new Set(names)] }),
})

/** Leaves out the types that the region does not have. */
export async function findInstanceTypes(
  ec2: Ec2,
  names: readonly string[],
  signal: AbortSignal,
): Promise<Ec2InstanceTypes> {
  if (names.length === 0) return new Map()
  const found = await ec2.list('DescribeInstanceTypes', typesNamed(names), signal)
  const types = found.map((type): Ec2InstanceType => ({
    name: type.InstanceType!,
    architecture: type.ProcessorInfo?.SupportedArchitectures?.includes('arm64') ? 'arm64' : 'x86_64',
    vcpus: type.VCpuInfo?.DefaultVCpus ?? 0,
    memoryGib: (type.MemoryInfo?.SizeInMiB ?? 0) / 1024,
    burstable: type.BurstablePerformanceSupported ?? false,
    hasGpu: Boolean(type.GpuInfo?.Gpus?.length),
    needsEna: type.NetworkInfo?.EnaSupport === 'required',
    bootModes: type.SupportedBootModes,
  }))
  return new Map(types.map((type) => [type.name, type]))
}

/** Tells whether a zone offers a type. Without the permission to ask, all are taken to. */
export async function findOfferings(
  ec2: Ec2,
  names: readonly string[],
  signal: AbortSignal,
): Promise<(type: string, zone: string) => boolean> {
  const query = { LocationType: 'availability-zone' as const, ...typesNamed(names) }
  const offerings = await ec2
    .list('DescribeInstanceTypeOfferings', query, signal)
    .catch(ignoring(/^UnauthorizedOperation$/))
  return (type, zone) => offerings?.some((each) => each.InstanceType === type && each.Location === zone) ?? true
}

export function requireType(types: Ec2InstanceTypes, name: string, role: string, region: string): Ec2InstanceType {
  const type = types.get(name)
  if (!type) throw new Failure(`${region} has no instance type ${name}.`, { fix: 'Correct `type`, or drop this one.' })
  if (role === 'control-plane' && (type.vcpus < 2 || type.memoryGib < 2)) {
    throw new Failure(`A ${name} has ${type.vcpus} vCPUs and ${type.memoryGib} GiB; a control plane needs 2 of each.`, {
      fix: 'Set ec2.control-plane.type to t3.small or larger.',
    })
  }
  return type
}
