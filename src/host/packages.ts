import { sh, type Script } from '../remote/sh.js'
import { JOURNAL_LINE } from './journal.js'

/** EX_TEMPFAIL: another process holds the package manager's lock, and nothing was installed. */
export const LOCKED = 75

/** What apt, dnf, yum, rpm and zypper print when the lock is held. */
const LOCK_MESSAGES =
  'Could not get lock|Unable to lock|Unable to acquire the dpkg|already locked by|holding the yum lock|create transaction lock|management is locked'

export function packagesFor(command: string, manager: string): string[] {
  const debian = manager === 'apt-get'
  const names: Record<string, string[]> = {
    curl: ['curl', 'ca-certificates'],
    getent: [debian ? 'libc-bin' : 'glibc-common'],
    ip: [debian || manager === 'zypper' ? 'iproute2' : 'iproute'],
    mount: [debian ? 'mount' : 'util-linux'],
    nsenter: ['util-linux'],
    unshare: ['util-linux'],
  }
  return names[command] ?? [command]
}

function installCommand(manager: string, packages: readonly string[]): Script {
  if (manager === 'zypper') return sh`zypper -n install ${packages}`
  if (manager !== 'apt-get') return sh`${manager} -y --setopt=exit_on_lock=True install ${packages}`
  // One broken source among many fails the update, and need not stop the install.
  return sh`
updated=$(apt-get -qq update 2>&1) || :
echo "$updated"
! echo "$updated" | grep -qE ${LOCK_MESSAGES} && apt-get -qq -y --no-install-recommends install ${packages}`
}

/** One try, in a script that is `journalled`. It never waits for a lock, but exits with `LOCKED`. */
export function installWith(manager: string, packages: readonly string[]): Script {
  const apt = manager === 'apt-get'
  const list = apt
    ? sh`dpkg-query -W -f '\${db:Status-Status} \${binary:Package}\n' | sed -n 's/^installed //p'`
    : sh`rpm -qa --qf '%{NAME}\n'`
  // Neither removes a package that another has come to depend on.
  const remove = `for try in $(seq 100); do ${apt ? 'dpkg --purge' : 'rpm -e'} "$@" 2>&1 | grep -w lock >/dev/null || break; sleep 3; done`
  const install = sh`
before=$(${list})
status=0
output=$(exec 2>&1; ${installCommand(manager, packages)}) || status=$?
if [ $status != 0 ] && echo "$output" | grep -qE ${LOCK_MESSAGES}; then
  status=${LOCKED}
else
  # Updates at first boot add packages too. Ours are those that our own command's output names.
  added=$(${list} | grep -vxF "$before" | grep -xF "$(echo "$output" | tr -s ' \r' '\n\n')" | tr '\n' ' ')
  [ -z "$added" ] || printf ${JOURNAL_LINE} "$1" "set -- $added; "${remove} >>"$2"
fi
echo "$output"
exit $status`
  return sh`
export DEBIAN_FRONTEND=noninteractive
# In a session of its own, a cancel cannot stop the package manager halfway, nor keep its work out of the journal.
setsid -w sh -c ${install.text} install "$tag" "$journal"`
}
