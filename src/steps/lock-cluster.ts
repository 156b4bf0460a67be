import { Failure } from '../core/failure.js'
import { poll } from '../core/poll.js'
import type { Step, StepContext } from '../engine/step.js'
import type { Machine } from '../providers/fleet.js'
import type { Host } from '../remote/host.js'
import { sh } from '../remote/sh.js'

/** Outlasts the 30 s after which a host ends the shells of a runner that vanished. */
const WAIT_MS = 40_000

/**
 * Keeps other runs out. The lock names a run's tag, which is `$0` in its shells, and holds while one of those shells
 * lives, so it needs no release and no run can leave it behind. Hosts are taken in order, so one of two runs wins.
 */
export function lockCluster(hosts: readonly string[], connect: Step<Machine>, runLabel: string): Step {
  return {
    name: 'Lock the cluster',
    hosts,
    concurrency: 1,
    check: () => ({
      kind: 'action',
      detail: 'keep other runs out',
      apply: (context) => takeLock(context.resultOf(connect).host, runLabel, context),
    }),
  }
}

/** One host's lock, which a reboot clears. */
export async function takeLock(host: Host, runLabel: string, context: StepContext): Promise<void> {
  const takeOrNameHolder = sh`
lock=/run/k8s-bootstrap.lock
umask 077
exec 9>>$lock
flock 9
holder=$(sed -n 's/^run //p' $lock)
if [ -n "$holder" ] && [ "$holder" != "$0" ] && printf '%s\n' "$holder" | grep -qsaF -f - /proc/[0-9]*/cmdline; then
  sed -n 's/^label /held /p' $lock
else
  printf 'format 1\nrun %s\nlabel %s\n' "$0" ${runLabel.replace(/\s+/g, ' ')} >$lock
fi`
  const { signal } = context
  let holder = ''
  const onTimeout = (): Failure =>
    new Failure(`Another run is changing this cluster: ${holder}`, {
      fix: 'Run again when it has ended. A `concurrency` group makes workflow runs take turns.',
    })
  await poll(
    async () => {
      const { stdout } = await host.run(takeOrNameHolder, { signal })
      holder = stdout.replace('held ', '').trim()
      if (holder) context.waitingFor(`another run to end: ${holder}`)
      return stdout === '' || undefined
    },
    { signal, intervalMs: 500, timeoutMs: WAIT_MS, onTimeout },
  )
}
