import coerce from 'semver/functions/coerce.js'
import compare from 'semver/functions/compare.js'
import minor from 'semver/functions/minor.js'
import { Failure } from '../../core/failure.js'

/** How many minors a kubelet may be behind the API servers. */
const KUBELET_LAG = 3

export interface RunningVersions {
  apiServers: readonly string[]
  kubelets: readonly string[]
}

export const oldestOf = (versions: readonly string[]): string => versions.toSorted(compare)[0] ?? ''

/** `target` may be a minor alone, so that it can be refused before anything is asked of the network. */
export function refuseSkew(target: string, { apiServers, kubelets }: RunningVersions): void {
  const wanted = Number(target.split('.')[1])
  const isExact = target.split('.').length === 3
  const newer = [...apiServers, ...kubelets].find((has) => (isExact ? compare(has, target) > 0 : minor(has) > wanted))
  if (newer) {
    throw new Failure(`The cluster runs ${newer}, and Kubernetes cannot be downgraded to ${target}.`, {
      fix: 'Correct `kubernetes.version`. To go back, run `down`, then `restore` with a backup of that version.',
    })
  }
  const oldest = oldestOf(apiServers)
  if (wanted > minor(oldest) + 1) {
    throw new Failure(`The cluster runs ${oldest}, and ${target} would skip a minor.`, {
      fix: `Upgrade to 1.${minor(oldest) + 1} first.`,
    })
  }
  const straggler = kubelets.find((has) => wanted - minor(has) > KUBELET_LAG)
  if (straggler) {
    throw new Failure(`A kubelet runs ${straggler}, more than ${KUBELET_LAG} minors behind ${target}.`, {
      fix: `Upgrade to ${oldest} first, which brings every node level.`,
    })
  }
}

/** `ahead`: etcd is newer than kubeadm's default, and stays. Across a `minor` it rewrites its data for good. */
export type EtcdMove = 'ahead' | 'patch' | 'minor'

export function judgeEtcd(running: string, tag: string, isPinned: boolean): EtcdMove {
  const [from, to] = [coerce(running), coerce(tag)]
  if (!from || !to) throw new Failure(`etcd's versions cannot be compared: ${running} and ${tag}.`)
  if (compare(to, from) < 0) {
    if (!isPinned) return 'ahead'
    throw new Failure(`etcd runs ${from.version}, and cannot be downgraded to ${tag}.`, {
      fix: 'Correct `versions.etcd`.',
    })
  }
  if (to.major !== from.major || to.minor > from.minor + 1) {
    throw new Failure(`etcd runs ${from.version}, and ${tag} would skip a minor.`, {
      fix: `Set \`versions.etcd\` to a release of ${from.major}.${from.minor + 1} first.`,
    })
  }
  return to.minor === from.minor ? 'patch' : 'minor'
}

/** By the minor that etcd leaves: the patch that its upgrade guide asks for, and the first that is not known to fail. */
const LAST_STOPS: Readonly<Record<number, { asked: string; works?: string }>> = {
  // Before 3.5.20, members that had joined as learners turn into learners again under 3.6.
  5: { asked: '3.5.32', works: '3.5.20' },
  6: { asked: '3.6.11' },
}

/** For a move to the next minor. Throws if it is known to fail, and gives a warning if etcd only advises against it. */
export function judgeEtcdPatch(running: string, members: number, kubernetes: string): string | undefined {
  const { asked, works } = LAST_STOPS[minor(running)] ?? {}
  if (!asked || compare(running, asked) >= 0) return undefined
  const found = `etcd runs ${running}, and its project asks for ${asked} or later before the next minor.`
  const first = `run \`upgrade\` at Kubernetes ${kubernetes} with \`versions.etcd: ${asked}-0\``
  if (works && members > 1 && compare(running, works) < 0) {
    throw new Failure(`${found} Several members are known to fail without that.`, {
      fix: `First ${first}. Then take that out, and run this one again.`,
    })
  }
  return `${found} This upgrade goes on, as kubeadm's does. To follow the advice elsewhere, first ${first}.`
}
