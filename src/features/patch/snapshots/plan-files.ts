import { Failure } from '../../../core/failure.js'
import { STATE_DIR } from '../../../host/paths.js'
import type { Host } from '../../../remote/host.js'
import { lines, sh } from '../../../remote/sh.js'
import { explainAs } from '../patch-host.js'
import { measureFiles, neverCovered, withCoverage, type Coverage } from './file-scripts.js'

/** Left for the patch itself, and for the record. */
const SPARE_MIB = 64

/** Refuses a host that cannot hold a copy. Returns the paths with their links followed, and the links themselves. */
export async function planFiles(host: Host, coverage: Coverage, signal: AbortSignal): Promise<string[]> {
  const resolve = sh`
tar --version | grep -q GNU && find . -maxdepth 0 -printf '' && sha256sum -z /dev/null >/dev/null || exit 1
set -- ${coverage.paths}
for path; do
  printf '%s/%s\0' "$(realpath -m "\${path%/*}/")" "\${path##*/}"
  realpath -zm "$path"
done`
  const { stdout } = await host
    .run(resolve, { signal })
    .catch(explainAs('A snapshot of files needs GNU tar, findutils and coreutils 8.30.', 'Install them on the host.'))
  const resolved = stdout.replaceAll('//', '/').split('\0')
  const paths = coverage.paths.flatMap((typed, index) => {
    const [itself = typed, target = typed] = resolved.slice(2 * index)
    refuseUncoverable(typed, target, coverage)
    // A link to the kernel's files, such as a masked unit, is saved as a link.
    return /^\/(proc|sys|dev)\//.test(target) && target !== itself ? [itself] : [itself, target]
  })
  const plan = { ...coverage, paths: [...new Set(paths)] }
  await refuseTooLittleRoom(host, plan, signal)
  return plan.paths
}

function refuseUncoverable(typed: string, target: string, coverage: Coverage): void {
  const fix = 'Take it out of `patch.paths`.'
  if (target === '/') throw new Failure(`${typed} leads to /, which a copy of files cannot cover.`, { fix })
  const never = neverCovered(coverage).find((folder) => `${target}/`.startsWith(`${folder}/`))
  if (never) throw new Failure(`${typed} would cover nothing: what is in ${never} is never restored.`, { fix })
}

async function refuseTooLittleRoom(host: Host, coverage: Coverage, signal: AbortSignal): Promise<void> {
  const free = sh`{ df -Pk ${STATE_DIR} 2>/dev/null || df -Pk /var/lib; } | awk 'NR == 2 { print $4 }'`
  const sizes = (await host.run(lines(withCoverage(coverage, measureFiles), free), { signal })).stdout.split('\n')
  const [neededMib = 0, freeMib = 0] = sizes.map((kib) => Math.ceil(Number(kib) / 1024))
  if (neededMib + SPARE_MIB <= freeMib) return
  const needs = `it needs ${neededMib + SPARE_MIB} MiB in /var/lib, which has ${freeMib}`
  throw new Failure(`There is too little room for a snapshot: ${needs}.`, {
    fix: 'Make room there, or narrow `patch.paths`.',
  })
}
