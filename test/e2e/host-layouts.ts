import { chmodSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { until, type LabHost } from '../lab/lab.js'

/** For `prepare`: writes these files, and makes programs of those that start with `#!`. */
export function withFiles(files: Record<string, string>) {
  return (disk: string) => {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(disk, path)), { recursive: true })
      writeFileSync(join(disk, path), content)
      if (content.startsWith('#!')) chmodSync(join(disk, path), 0o755)
    }
  }
}

/** Puts a script in front of a program, until the returned function is called. */
export async function standIn(host: LabHost, program: string, script: string) {
  const path = `/usr/local/sbin/${program}`
  await host.check(`cat >${path}; chmod 755 ${path}`, { input: `#!/bin/sh\n${script}\n` })
  return () => host.check(`rm ${path}`)
}

/** Adds a user whom the lab's key admits. `sudo` is the rest of the user's line in sudoers. */
export function addUser(
  host: LabHost,
  name: string,
  { shell = '/bin/bash', sudo = 'NOPASSWD: ALL', defaults = '' } = {},
) {
  const rules = [sudo && `${name} ALL=(ALL) ${sudo}`, defaults && `Defaults:${name} ${defaults}`]
  return host.check(
    `useradd --create-home --shell ${shell} ${name}
    cp -r /root/.ssh /home/${name}; chown -R ${name} /home/${name}
    printf '%s\\n' '${rules.join("' '")}' >/etc/sudoers.d/${name}
    ${sudo === 'ALL' ? 'chpasswd' : 'cat >/dev/null'}`,
    { input: `${name}:${SUDO_PASSWORD}\n` },
  )
}

export const SUDO_PASSWORD = `it's $a "pass\\word" %s é`

/** What a CIS baseline does to sshd, only more so. */
export const STRICT_SSHD = {
  'etc/ssh/sshd_config.d/strict.conf':
    'MaxSessions 1\nMaxAuthTries 4\nDisableForwarding yes\nClientAliveInterval 5\nClientAliveCountMax 3\nBanner /etc/issue.net\n',
}

/** Makes the next look at the host hang, deaf to polite signals. Later looks note whether that one still runs. */
export async function stallInspection(host: LabHost) {
  await host.check('rm -f /run/tries')
  await standIn(
    host,
    'nproc',
    `[ -e /run/tries ] || { trap '' TERM HUP; echo first >/run/tries; sleep 4321; }
    if pgrep -fx 'sleep 4321' >/dev/null; then echo 'again, beside it'; else echo 'again, alone'; fi >>/run/tries
    echo 2`,
  )
  return {
    begun: () => until('the command to start', async () => (await host.exec('test -s /run/tries')).code === 0),
    tries: async () => (await host.check('cat /run/tries')).split('\n'),
  }
}

/** Kills the sshd process of every connection to the host. */
export function dropConnections(host: LabHost) {
  return host.check(`kill -KILL $(ss -Htnp state established 'sport = :22' | grep -oP 'pid=\\K\\d+' | sort -u)`)
}
