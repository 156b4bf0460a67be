import { asFailure, Unreachable } from '../../core/failure.js'
import { poll } from '../../core/poll.js'
import { LockLost } from '../../remote/host-lock.js'
import { sh } from '../../remote/sh.js'
import { TRANSACTION_DIR } from '../../host/paths.js'
import { takeLock } from '../../cluster/lock-hosts.js'
import { explainAs, type PatchHost } from './patch-host.js'

export const readBootId = sh`cat /proc/sys/kernel/random/boot_id`

/** Debian asks for a reboot only where unattended-upgrades is installed, so a new kernel counts too. */
const askIfRequired = sh`
if [ -e /run/reboot-required ] || [ -e /run/reboot-needed ]; then echo 'the host asks for it'
elif [ -n "$(find /boot -maxdepth 1 -name 'vmlinuz-*' -cnewer ${`${TRANSACTION_DIR}/record`} 2>/dev/null)" ]; then
  echo 'it has a new kernel'
elif command -v needs-restarting >/dev/null && needs-restarting -r 2>/dev/null | grep -q '^Reboot is required'; then
  echo 'needs-restarting asks for it'
fi`

export async function whyRebootIsRequired(target: PatchHost): Promise<string> {
  return (await target.run(askIfRequired)).trim()
}

export async function bootIdOf(target: PatchHost): Promise<string> {
  return (await target.run(readBootId, { timeoutMs: 60_000 })).trim()
}

export async function rebootHost(target: PatchHost): Promise<void> {
  const before = await bootIdOf(target)
  // The shutdown may end the script that asked for it, with a signal or with the connection.
  const ask = sh`trap '' TERM HUP
systemctl --no-block reboot || [ "$(systemctl is-system-running)" = stopping ] || reboot`
  await target.run(ask, { repeatable: false }).catch((thrown: unknown) => {
    if (!(thrown instanceof Unreachable)) explainAs('The host refused to reboot.')(thrown)
  })
  await awaitBoot(target, before)
}

/** Waits until the host has started up under a boot id that is not `before`, and locks it again. */
export async function awaitBoot(target: PatchHost, before?: string): Promise<void> {
  const { patch, context, plan } = target
  const { signal } = context
  let seen = ''
  const look = async (): Promise<true | undefined> => {
    try {
      seen = 'It still has its old boot id.'
      if ((await bootIdOf(target)) === before) return undefined
      await target.run(sh`timeout 120 systemctl is-system-running --wait || :`)
      return true
    } catch (thrown) {
      if (thrown instanceof LockLost) throw thrown
      // While a host goes down or comes up, sshd and sudo refuse in many ways.
      seen = asFailure(thrown).message
      return undefined
    }
  }
  context.waitingFor('the host to boot')
  await poll(look, {
    signal,
    intervalMs: 500,
    timeoutMs: plan.rebootTimeoutMs,
    onTimeout: () =>
      new Unreachable(`The host was not back within ${plan.rebootTimeoutMs / 1000} s of its reboot. ${seen}`, {
        fix: 'Look at its console. If it is only slow, raise `patch.reboot-timeout`.',
      }),
  })
  await takeLock(await patch.cluster.hostOf(context.host, signal), patch.cluster.request.runLabel, context)
}
