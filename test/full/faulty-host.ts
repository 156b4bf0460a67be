import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { LabHost } from '../lab/lab.js'

/*
 * A host's root shell reads each script that it is sent through `dd`. This one notes a name for the script, and can
 * add a fault to its end: the worst moment, when the change is made and the runner does not know. The name leaves
 * out what differs from run to run: numbers, secrets, keys, the cluster's id, and the first line's check of the lock.
 */
const DD = String.raw`#!/bin/sh
case $* in *iflag=fullblock*) ;; *) exec /usr/bin/dd "$@" ;; esac
cd /var/faults
sent=$(/usr/bin/dd "$@")
script=$(printf '%s\n' "$sent" | sed '$d')
name=$(printf %s "$script" | sed -E '1d; /^[[:alnum:]+\/=]+$/d; s/"id":"[^"]*"//; s/[[:alnum:]+\/]*[0-9][[:alnum:]+\/=]*//g; /[Tt]oken|Secret/d' | md5sum | cut -c 1-8)
echo "$name" >>seen
# Once one host has listed the images, no other is asked. Held back, the list is asked of each in every run.
case $script in *'config images list'*) sleep 2 ;; esac
if mv "$name" "$name.fault" 2>/dev/null; then
  printf '(\n%s\n) & wait $! || :\ncd /var/faults; : >%s.reached; . ./%s.fault\n' "$script" "$name" "$name"
  printf '%s\n' "$sent" | tail -n 1
else
  printf '%s\n' "$sent"
fi`

export async function makeFaulty(host: LabHost): Promise<void> {
  await host.check('mkdir /var/faults; cat >/usr/local/sbin/dd; chmod 755 /usr/local/sbin/dd', { input: DD })
}

/** The names of the scripts that the host has been sent, in order. A name is the same from run to run. */
export async function scriptsSeen(host: LabHost): Promise<string[]> {
  return [...new Set((await host.check('cat /var/faults/seen')).split('\n'))]
}

/** Makes the next script of that name end with `fault`. Gives a function that says whether it has. */
export async function plantFault(host: LabHost, name: string, fault: string): Promise<() => boolean> {
  await host.check(`cat >/var/faults/${name}`, { input: fault })
  return () => existsSync(join(host.disk, 'var/faults', `${name}.reached`))
}
