import { Failure } from '../../../core/failure.js'
import type { Host } from '../../../remote/host.js'
import { sh } from '../../../remote/sh.js'
import type { Volume } from '../plan.js'

/** Where packages put their files and their database. Data with a volume of its own, such as /home, is left alone. */
const SYSTEM_PATHS = ['/', '/etc', '/usr', '/usr/local', '/opt', '/var', '/var/lib', '/var/lib/dpkg', '/var/lib/rpm']
const BOOT_PATHS = ['/boot', '/boot/efi', '/efi']
const LEAST_MIB = 256
const LEAST_SHARE = 0.1

/** Prints "mount TARGET DEVICE" and "volume DEVICE GROUP NAME ATTRIBUTES MIB FREE_MIB", with devices as numbers. */
const listVolumes = sh`
command -v lvs >/dev/null || exit 0
set -- ${SYSTEM_PATHS} ${BOOT_PATHS}
for path; do [ ! -d "$path" ] || findmnt -nr -o TARGET,MAJ:MIN -T "$path" | tail -n 1 | sed 's/^/mount /'; done
lvs --noheadings --nosuffix --units m -o lv_kernel_major,lv_kernel_minor,vg_name,lv_name,lv_attr,lv_size,vg_free |
  awk '{ print "volume", $1 ":" $2, $3, $4, $5, $6, $7 }'`

export interface VolumePlan {
  volumes: readonly Volume[]
  /** The boot file systems that are not on LVM. */
  paths: readonly string[]
}

/** Returns why LVM cannot cover this host, if it cannot. Throws if it could, but for room. */
export async function planVolumes(host: Host, signal: AbortSignal): Promise<VolumePlan | string> {
  return chooseVolumes((await host.run(listVolumes, { signal })).stdout)
}

export function chooseVolumes(listing: string): VolumePlan | string {
  const rows = listing.split('\n').map((line) => line.split(' '))
  const mounts = new Map(rows.filter(([kind]) => kind === 'mount').map(([, target = '', device]) => [target, device]))
  if (mounts.size === 0) return 'LVM is not installed'
  const found: (Omit<Volume, 'snapshotMib'> & { mib: number; freeMib: number })[] = []
  const paths: string[] = []
  for (const [mount, device] of mounts) {
    const [, , group = '', name = '', attributes, mib, freeMib] =
      rows.find(([kind, number]) => kind === 'volume' && number === device) ?? []
    if (!attributes && BOOT_PATHS.includes(mount)) paths.push(mount)
    else if (!attributes) return `${mount} is not on LVM`
    else if (attributes.startsWith('V')) return `${mount} is on a thin volume`
    else if (attributes.startsWith('O')) return `a snapshot is being merged into ${group}/${name}`
    else if (!found.some((other) => other.group === group && other.name === name)) {
      found.push({ group, name, mount, mib: Number(mib), freeMib: Number(freeMib) })
    }
  }

  const volumes = found.map(({ mib, freeMib, ...volume }) => {
    const inGroup = found.filter(({ group }) => group === volume.group)
    const least = (size: number): number => Math.min(size, Math.max(LEAST_MIB, size * LEAST_SHARE))
    const sum = (of: (size: number) => number): number => inGroup.reduce((total, one) => total + of(one.mib), 0)
    if (freeMib < sum(least)) {
      const needs = `${Math.ceil(sum(least))} MiB in the volume group ${volume.group}, which has ${Math.floor(freeMib)} free`
      throw new Failure(`There is too little room for a snapshot: it needs ${needs}.`, {
        fix: 'Extend the group, or remove a volume that is not needed.',
      })
    }
    // What is spare is shared by size. A little more than the volume itself can never overflow.
    const share = least(mib) + ((freeMib - sum(least)) * mib) / sum((size) => size)
    return { ...volume, snapshotMib: Math.floor(Math.min(share, mib * 1.02 + 8)) }
  })
  return { volumes, paths }
}
