import { Failure } from '../core/failure.js'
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

/** Linux gives a program 2 MiB for its environment and arguments together. */
const MOST_EXPORTED_BYTES = 1_800_000

type Variable = readonly [name: string, value: string]

const sizeOf = ([name, value]: Variable): number => name.length + Buffer.byteLength(value) + 10

/**
 * Parts a script's variables into those that fit into an environment and the rest, which only a shell can be given.
 * Those that the script names come first, and then the small ones.
 */
export function fitVariables(
  env: Readonly<Record<string, string>>,
  text: string,
  isShell: boolean,
): { exported: Variable[]; surplus: Variable[] } {
  const words = new Set(text.match(/\w+/g))
  const rank = (variable: Variable): number => (sizeOf(variable) < 4096 || words.has(variable[0]) ? 0 : 1)
  let bytes = 0
  const surplus = Object.entries(env)
    .sort((a, b) => rank(a) - rank(b) || sizeOf(a) - sizeOf(b))
    .filter((variable) => (bytes += sizeOf(variable)) > MOST_EXPORTED_BYTES)
  const named = surplus.filter(([name]) => words.has(name))
  if (named.length > 0 && !isShell) {
    throw new Failure(`The script's variables exceed the ${MOST_EXPORTED_BYTES} bytes that an environment holds.`, {
      fix: `Pass these in files: ${named.map(([name]) => name).join(', ')}`,
    })
  }
  const left = new Set(surplus.map(([name]) => name))
  return { exported: Object.entries(env).filter(([name]) => !left.has(name)), surplus }
}
