import { Failure } from '../../core/failure.js'
import { didYouMean } from '../../core/near-miss.js'
import type { PatchSettings } from '../../inventory/model.js'
import { walkTasks, type Task } from '../../inventory/task.js'
import type { Host } from '../../remote/host.js'
import { sh } from '../../remote/sh.js'

/** The paths that a host lacks, each with the existing ones that it may be a slip for. */
export type AbsentPaths = ReadonlyMap<string, readonly string[]>

export async function findAbsentPaths(host: Host, paths: readonly string[], signal: AbortSignal): Promise<AbsentPaths> {
  if (paths.length === 0) return new Map()
  const script = sh`set -- ${paths}
for path; do
  [ ! -L "$path" ] && [ ! -e "$path" ] || continue
  above=$path
  until [ -e "$above/" ]; do missing=$above above=\${above%/*}; done
  printf '%s\0%s\0' "$path" "$missing"
  find "$above/" -mindepth 1 -maxdepth 1 -printf '%f/' | head -c 100000
  printf '\0'
done`
  const { stdout } = await host.run(script, { signal })
  const absent = new Map<string, string[]>()
  for (const [, path = '', missing = '', names = ''] of stdout.matchAll(/([^\0]+)\0([^\0]+)\0([^\0]*)\0/g)) {
    const start = missing.lastIndexOf('/') + 1
    const similar = names.split('/').filter((name) => name && didYouMean(missing.slice(start), [name]))
    absent.set(
      path,
      similar.map((name) => missing.slice(0, start) + name + path.slice(missing.length)),
    )
  }
  return absent
}

/** A path that no host has is for something that the patch makes, or a typo, with which the rollback covers nothing. */
export function refuseTypos({ paths, tasks }: PatchSettings, hosts: readonly AbsentPaths[]): void {
  const nowhere = paths.filter((path) => hosts.every((absent) => absent.has(path)))
  for (const path of nowhere.filter((one) => !walkTasks(tasks).some((task) => names(task, one)))) {
    const [similar] = hosts.flatMap((absent) => absent.get(path) ?? [])
    if (!similar && nowhere.length < paths.length) continue
    throw new Failure(`${path} in \`patch.paths\` is on no host, and no task names it, so it would cover nothing.`, {
      fix: `${similar ? `Did you mean ${similar}?` : 'Correct it.'} If the patch makes it, name it in a task, if only in a comment.`,
    })
  }
}

function names(task: Task, path: string): boolean {
  const own = task.kind === 'run' ? task.script : task.kind === 'copy' ? task.to : ''
  const text = [own, task.creates, ...Object.values(task.env)].join('\n')
  return text
    .split(path)
    .slice(1)
    .some((rest) => !/^[\w-]|^\.\w/.test(rest))
}
