import { Failure } from '../../../core/failure.js'
import { waitUntil, type Lack } from '../../../engine/wait-until.js'
import { lines, sh, type Script } from '../../../remote/sh.js'
import { explainAs, type PatchHost } from '../patch-host.js'
import type { Volume } from '../plan.js'
import { rebootHost } from '../reboot.js'
import { filesMethod } from './files.js'
import { RestoreEnded, type SnapshotMethod } from './method.js'
import type { VolumePlan } from './plan-volumes.js'

const BY_HAND = 'The host keeps the patch. Put it right by hand, and give it up.'

/**
 * A snapshot of each system volume, merged back by a reboot. A merge that fails looks much like one that worked, so each
 * volume gets a marker file after its snapshot: it is restored when that file is gone.
 */
export function lvmMethod(target: PatchHost, { volumes, paths }: VolumePlan): SnapshotMethod {
  const { id } = target.patch.transaction
  const boot = paths.length > 0 ? filesMethod(target, paths) : undefined
  const variables = ({ group, name, mount, snapshotMib }: Volume): Script =>
    sh`origin=${`${group}/${name}`} snapshot=${`${group}/${name}-k8s-bootstrap-${id}`} \
      mount=${mount} marker=${`${mount.replace(/\/$/, '')}/.k8s-bootstrap-${id}`} mib=${snapshotMib}`
  const forEach = (script: Script): Script =>
    lines(
      sh`export LVM_SUPPRESS_FD_WARNINGS=1
refuse() { echo "$1" >&2; exit 1; }
field() { lvs -a --noheadings --nosuffix --units m -o "$1" "$2" 2>/dev/null | tr -d ' '; }
on_volume() {`,
      script,
      sh`}`,
      volumes.map((volume) => sh`${variables(volume)}; on_volume`),
    )
  const markedVolumes = async (): Promise<string> => target.run(forEach(sh`[ ! -e "$marker" ] || echo "$origin"`))

  /** The old content shows at once, but a merge may sit unfinished until it is polled. */
  async function awaitMerges(): Promise<void> {
    const merging = forEach(sh`
case $(field lv_attr "$origin") in O*)
  [ -e "$marker" ] || { lvchange --poll y "$origin" >/dev/null; echo "$origin"; }
esac`)
    const findLack = async (): Promise<Lack | undefined> =>
      (await target.run(merging)) ? { lacking: 'the snapshots to be merged' } : undefined
    await waitUntil(findLack, target.context, { minutes: 60, fix: 'Watch `lvs -a`, then run `rollback`.' })
  }

  return {
    summary: `the volumes ${volumes.map(({ group, name }) => `${group}/${name}`).join(', ')}`,
    scope: 'disk',
    async take() {
      await boot?.take()
      const create = sh`
extents=$(awk -v mib="$mib" -v extent="$(field vg_extent_size "$origin")" 'BEGIN { printf "%.0f", int(mib / extent) }')
[ -n "$(field lv_attr "$snapshot")" ] || lvcreate -q -y -s -l "$extents" -n "\${snapshot#*/}" "$origin"`
      await target.run(forEach(create)).catch(explainAs('LVM did not make the snapshot.'))
    },
    async beforeChange() {
      await target.run(forEach(sh`[ ! -w "$mount" ] || { : >"$marker"; sync "$mount"; }`))
    },
    async isTouched() {
      if (await markedVolumes()) return true
      await awaitMerges()
      return false
    },
    async checkUsable() {
      const check = sh`
case $(field lv_attr "$snapshot") in
  ????[IS]*) refuse "The snapshot of $origin overflowed." ;;
  '') [ ! -e "$marker" ] || refuse "The snapshot of $origin is gone." ;;
esac`
      await target
        .run(lines(sh`sync`, forEach(check)))
        .catch(explainAs('An LVM snapshot has overflowed or is gone, so the host cannot be restored.', BY_HAND))
    },
    // A snapshot can be written to, and what is written there is what the merge brings.
    async carry(path) {
      const copy = sh`
if [ "$(findmnt -n -o TARGET -T ${path} | tail -n 1)" = "$mount" ]; then
  case $(field lv_attr "$origin") in O*) return 0 ;; esac
  room=$(awk -v mib="$(field lv_size "$snapshot")" -v used="$(field snap_percent "$snapshot")" \
    'BEGIN { printf "%.0f", mib * (100 - used) / 100 }')
  [ "$room" -gt $(($(stat -c %s ${path}) / 1048576 + 32)) ] || refuse "The snapshot of $origin has only $room MiB left."
  options=rw; [ "$(findmnt -n -o FSTYPE "$mount")" != xfs ] || options=nouuid
  file=${path}
  # In a mount namespace of its own, so that it is unmounted however this ends.
  unshare --mount sh -ec 'mount -o "$1" "$2" /mnt; cp -p "$3" "/mnt/$4"; umount /mnt' sh \
    "$options" "/dev/$snapshot" "$file" "\${file#"$mount"}"
fi`
      await target
        .run(forEach(copy))
        .catch(explainAs("etcd's data could not be kept, so the host was not restored.", undefined, RestoreEnded))
    },
    async restore() {
      // A kernel in /boot must not outlive its modules.
      await boot?.restore()
      const merge = sh`
case $(field lv_attr "$origin") in O*) return 0 ;; esac
[ -z "$(field lv_attr "$snapshot")" ] || lvconvert -q --merge --background "$snapshot"`
      await target.run(forEach(merge)).catch(explainAs('LVM did not take up the merge.'))
      await rebootHost(target)
      const kept = (await markedVolumes()).trim().split('\n').join(', ')
      if (kept) {
        await this.checkUsable?.().catch(
          explainAs('An LVM snapshot overflowed before it was merged.', BY_HAND, RestoreEnded),
        )
        throw new Failure(`The host rebooted, but these volumes were not merged: ${kept}`, {
          fix: 'Look at `lvs -a` on the host, then run `rollback`.',
        })
      }
      await awaitMerges()
    },
    async drop() {
      const remove = sh`
[ -z "$(field lv_attr "$snapshot")" ] || lvremove -q -y "$snapshot"
[ ! -e "$marker" ] || rm "$marker"`
      await target.run(forEach(remove)).catch(explainAs('LVM did not remove the snapshot.'))
    },
  }
}
