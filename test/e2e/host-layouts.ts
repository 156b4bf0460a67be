import { chmodSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { LabHost } from '../lab/host.js'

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
