import type { Host } from '../../remote/host.js'
import type { PublicKey } from '../../remote/public-keys.js'
import { sh, type Script } from '../../remote/sh.js'

/** Follows the key in each line of ours, and carries the format's version. Other lines are never touched. */
const MARK = 'k8s-bootstrap:1'
const OUR_LINE = `^([^ #]+ [^ ]+) ${MARK}( .*)?$`

export interface KeysOnHost {
  ours: PublicKey[]
  /** Whether a line that is not ours has this key, as that of user data does. */
  hasElsewhere(key: string): boolean
}

const findFolder = (user: string): Script => sh`
    user=${user}
    account=$(getent passwd "$user")
    folder=$(printf '%s\n' "$account" | cut -d : -f 6)/.ssh`

export async function readAuthorizedKeys(host: Host, user: string, signal: AbortSignal): Promise<KeysOnHost> {
  const script = sh`${findFolder(user)}
    if [ -e "$folder/authorized_keys" ]; then cat "$folder/authorized_keys"; fi`
  const lines = (await host.run(script, { signal })).stdout.split('\n')
  const matches = lines.map((line) => new RegExp(OUR_LINE, 's').exec(line))
  return {
    ours: matches.flatMap((match) => (match ? { key: match[1]!, comment: match[2]?.trim() ?? '' } : [])),
    hasElsewhere: (key) => lines.some((line, index) => !matches[index] && !/^\s*#/.test(line) && line.includes(key)),
  }
}

/**
 * Makes these keys our lines. Flatcar makes authorized_keys anew from the files of authorized_keys.d, so they go there
 * too. Each file is replaced whole, so that a full disk locks nobody out.
 */
export function writeAuthorizedKeys(user: string, keys: readonly PublicKey[]): Script {
  const text = keys.map(({ key, comment }) => `${`${key} ${MARK} ${comment}`.trim()}\n`).join('')
  return sh`${findFolder(user)}
    umask 077
    update() {
      part=$folder/k8s-bootstrap.part
      {
        if [ -e "$1" ]; then LC_ALL=C grep -avE ${OUR_LINE} "$1" || [ $? = 1 ]; fi
        printf %s ${text}
      } >"$part"
      chown "$user:" "$part"
      sync "$part"
      mv -f "$part" "$1"
      if command -v restorecon >/dev/null; then restorecon "$1"; fi
    }
    if [ -d "$folder/authorized_keys.d" ]; then
      fragment=$folder/authorized_keys.d/k8s-bootstrap
      update "$fragment"
      [ -s "$fragment" ] || rm "$fragment"
    fi
    update "$(readlink -f "$folder/authorized_keys")"`
}
