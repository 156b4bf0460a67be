import type { Log } from '../core/log.js'
import { parseMark } from '../host/mark.js'
import { MARK_FILE } from '../host/paths.js'
import type { Member } from '../inventory/model.js'
import { whyReserved, whyUnfit } from '../inventory/task.js'
import type { Machine } from '../providers/fleet.js'
import { sh } from '../remote/sh.js'

/** What a host is called in the cluster, or would be. */
export interface NodeIdentity {
  name: string
  address?: string
}

/** Starts no program on most hosts, as `run` pays for it on every one. */
const askIdentity = sh`
read -r name </proc/sys/kernel/hostname
# shellcheck disable=SC2086
set -- $SSH_CONNECTION
case \${3:-} in
  '' | 127.* | *:*) address=$(ip -4 route get 192.0.2.1 2>/dev/null | sed -n 's/.* src \([0-9.]*\).*/\1/p') ;;
  *) address=$3 ;;
esac
printf '%s\n' "$name" "$address"
[ ! -r ${MARK_FILE} ] || cat ${MARK_FILE}`

/** For a host that no step has inspected. A node of ours keeps the name and the address that it joined with. */
export async function lookUpIdentity(member: Member, machine: Machine, signal: AbortSignal): Promise<NodeIdentity> {
  const { stdout } = await machine.host.run(askIdentity, { signal, timeoutMs: 60_000 })
  const [hostname = '', address, ...rest] = stdout.split('\n')
  const mark = rest.join('') ? parseMark(rest.join('\n')) : undefined
  return {
    name: member.nodeName ?? mark?.nodeName ?? hostname.toLowerCase(),
    address: machine.nodeAddress ?? mark?.nodeAddress ?? (address || machine.login.address),
  }
}

/** The variables that tell a script which host it is for. `warn` hears of each host variable that is left out. */
export function hostEnvironment(
  member: Member,
  identity: NodeIdentity,
  clusterName: string,
  warn: Log['warn'],
): Record<string, string> {
  const vars = Object.entries(member.vars).filter(([name, value]) => {
    const problem = whyReserved(name, 'data') ?? whyUnfit(value)
    if (problem) warn(`Tasks do not get the host variable ${name}. ${problem}`)
    return !problem
  })
  return {
    ...Object.fromEntries(vars),
    NODE_NAME: identity.name,
    NODE_ADDRESS: identity.address ?? '',
    NODE_ROLES: member.roles.join(','),
    CLUSTER_NAME: clusterName,
  }
}
