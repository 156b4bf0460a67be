import type { BlockDeviceMapping, Image } from '@aws-sdk/client-ec2'
import { Failure } from '../../core/failure.js'
import { filters, type Ec2 } from './api.js'
import { IMAGES } from './image-catalogue.js'
import type { Ec2Architecture, Ec2InstanceType } from './instance-types.js'

export async function findImage(
  ec2: Ec2,
  name: string,
  architecture: Ec2Architecture,
  signal: AbortSignal,
): Promise<Image> {
  const named = IMAGES[name]
  const query = named
    ? { Owners: [named.owner], Filters: filters({ name: named.pattern, architecture, state: 'available' }) }
    : { ImageIds: [name], IncludeDeprecated: true }
  const images = await ec2.list('DescribeImages', query, signal)
  const [newest] = images.sort((a, b) => (b.CreationDate ?? '').localeCompare(a.CreationDate ?? ''))
  if (!newest) {
    throw new Failure(`${ec2.region} has no ${name} image for ${architecture}.`, {
      fix: 'Set ec2.image to another name, or to the id of an AMI in this region.',
    })
  }
  if (newest.Architecture !== architecture) {
    throw new Failure(`${name} is an image for ${newest.Architecture}, but an instance type is ${architecture}.`, {
      fix: 'Change `type` or ec2.image so that they match.',
    })
  }
  const flaw = flawOf(newest)
  if (flaw) throw new Failure(`${name} ${flaw}.`, { fix: 'Set ec2.image to another image.' })
  return newest
}

function flawOf({ State = 'available', Platform, RootDeviceType }: Image): string | undefined {
  if (State !== 'available') return `is ${State}, and cannot be launched`
  if (Platform?.toLowerCase() === 'windows') return 'is an image of Windows'
  return RootDeviceType === 'instance-store' ? 'has no EBS root volume' : undefined
}

export function requireFit({ ImageId, EnaSupport, BootMode }: Image, type: Ec2InstanceType): void {
  const fix = 'Change `type` or ec2.image so that they match.'
  if (type.needsEna && EnaSupport === false) {
    throw new Failure(`A ${type.name} needs an image with ENA support, which ${ImageId} lacks.`, { fix })
  }
  if (BootMode && BootMode !== 'uefi-preferred' && type.bootModes?.length && !type.bootModes.includes(BootMode)) {
    throw new Failure(`${ImageId} boots by ${BootMode}, which a ${type.name} cannot.`, { fix })
  }
}

/** Flatcar reads Ignition where the others read cloud-config. An AMI given by id is known by its name. */
export function usesIgnition(image: Image): boolean {
  return /flatcar|coreos/i.test(`${image.Name} ${image.Description}`)
}

/** Every disk of the image, encrypted and tied to the instance's life, whatever the image says. */
export function disksFor(image: Image, rootGib: number): BlockDeviceMapping[] {
  const disks = (image.BlockDeviceMappings ?? []).filter((disk) => disk.Ebs)
  const root = disks.find((disk) => disk.DeviceName === image.RootDeviceName)
  const leastGib = root?.Ebs?.VolumeSize ?? 0
  if (rootGib < leastGib) {
    throw new Failure(`${image.ImageId} needs a disk of ${leastGib} GiB, but the pool asks for ${rootGib}.`, {
      fix: `Set \`disk\` to ${leastGib} or more.`,
    })
  }
  const Ebs = { Encrypted: true, DeleteOnTermination: true }
  return [
    { DeviceName: image.RootDeviceName, Ebs: { ...Ebs, VolumeType: 'gp3', VolumeSize: rootGib } },
    ...disks.filter((disk) => disk !== root).map(({ DeviceName }) => ({ DeviceName, Ebs })),
  ]
}
