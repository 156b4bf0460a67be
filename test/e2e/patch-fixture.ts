import { expect } from 'vitest'
import { until, type Lab, type LabHost } from '../lab/lab.js'

export const RECORD_DIR = '/var/lib/k8s-bootstrap/transaction'

const ORIGINAL = `
rm -rf /srv/app /srv/app.conf /srv/new /srv/saved-* /var/tmp/stages /usr/local/sbin/*
mkdir -p /srv/app/sub /srv/app/gone /srv/app/empty /var/tmp/stages
cd /srv/app
echo 1 >version; echo kept >'sub/a b
c'; echo é >"it's \\$(x)"; echo gone >gone/file; echo same >same-size; echo file >becomes-folder; : >private
ln -s version link; ln -s 'no where' dangling; ln version twin; mkfifo pipe
chown -h admin private link; chmod 4750 private; chmod 2775 sub; echo setting >/srv/app.conf`

const CHANGE = `
cd /srv/app
rm twin version; echo 2 >version; echo changed >>"it's \\$(x)"; rm -r gone empty becomes-folder pipe
cp -p same-size /tmp/time; echo SAME >same-size; touch -r /tmp/time same-size
mkdir -p becomes-folder/deep /srv/new; echo added >becomes-folder/deep/added; echo added >'sub/-new
line'
ln -sfn sub link; chown root private; chmod 600 private; chown admin sub; chmod 700 sub; rm /srv/app.conf`

/** Every name, type, mode, owner, link and content under /srv, and anything of a patch that is left. */
export const stateOf = (host: LabHost) =>
  host.check(`
    cd /srv; find . -printf '%p %y %m %u %g %l' \\( -type f -printf ' %n' -o -true \\) -printf '\\0' | sort -z | tr '\\0' '\\n'
    find . -type f -print0 | sort -z | xargs -0 md5sum
    ls -d /var/lib/k8s-bootstrap 2>/dev/null || :`)

/** A line for a script. The stage is logged, and fails or waits once if a test has asked for that. */
const stage = (name: string) => `
echo ${name} >>/var/tmp/stages/log
if [ -e /var/tmp/stages/fail-${name} ]; then rm /var/tmp/stages/fail-${name}; echo '${name} broke' >&2; exit 7; fi
if [ -e /var/tmp/stages/hang-${name} ]; then mv /var/tmp/stages/hang-${name} /var/tmp/stages/hanging; sleep 600; fi`

export const SNAPSHOTS = {
  files: { snapshot: 'files', paths: ['/srv/app', '/srv/app.conf', '/srv/new/'] },
  scripts: {
    snapshot: {
      take: `${stage('take')}\ntar -cf "/var/tmp/saved-$PATCH_ID" -C / srv; mv "/var/tmp/saved-$PATCH_ID" /srv/`,
      restore: `cd /srv; rm -rf app app.conf new\n${stage('restore')}\ntar -xpf "/srv/saved-$PATCH_ID" -C /`,
      drop: `${stage('drop')}\nrm "/srv/saved-$PATCH_ID"`,
    },
  },
}

/** Hosts with a small application, a patch of it, and ways to upset each stage. */
export async function patchFixture(lab: Lab, hosts: LabHost[]) {
  const each = (script: string) => Promise.all(hosts.map((host) => host.check(script)))
  const reset = () => each(`rm -rf /var/lib/k8s-bootstrap; ${ORIGINAL}`)
  await reset()
  const before = await stateOf(hosts[0]!)
  await hosts[0]!.check(CHANGE)
  const patched = await stateOf(hosts[0]!)
  expect(patched).not.toBe(before)
  await reset()

  const listing = { hosts: { other: hosts.map(({ name, address }) => ({ name, address })) } }
  const spec = (keys: object) => ({
    ...listing,
    patch: { tasks: [{ run: `${CHANGE}\n${stage('apply')}` }], verify: [{ run: stage('verify') }], ...keys },
  })
  return {
    reset,
    spec,
    patch: (keys: object, args: string[] = []) => lab.cli(['patch', ...args], { inventory: spec(keys) }),
    /** From a spec that says nothing of the patch. */
    rollback: () => lab.cli(['rollback'], { inventory: listing }),
    listing,
    sides: async () =>
      (await Promise.all(hosts.map(stateOf))).map((state) =>
        state === before ? 'before' : state === patched ? 'patched' : state,
      ),
    stages: async () =>
      (await each('cat /var/tmp/stages/log 2>/dev/null || :')).map((log) => log.replaceAll('\n', ' ')),
    failAt: (host: LabHost, name: string) => host.check(`: >/var/tmp/stages/fail-${name}`),
    hangAt: (host: LabHost, name: string) => host.check(`: >/var/tmp/stages/hang-${name}`),
    hanging: (host: LabHost) =>
      until(`${host.name} to hang`, async () => (await host.exec('rm /var/tmp/stages/hanging')).code === 0),
  }
}

export type PatchFixture = Awaited<ReturnType<typeof patchFixture>>

/** A moment inside one of the product's own scripts: a call of `program` for which the shell test holds. */
export interface Moment {
  program: string
  test: string
}

export const calling = (program: string, pattern: string): Moment => ({
  program,
  test: `case "$*" in ${pattern}) ;; *) false ;; esac`,
})
export const recording = (value: string): Moment => ({ program: 'mv', test: `[ -f "$2" ] && grep -qx ${value} "$2"` })

/** Runs `action` in place of the program, once. `$real` is the program itself. */
export async function trap(host: LabHost, { program, test }: Moment, action: string): Promise<void> {
  const path = `/usr/local/sbin/${program}`
  const input = `#!/bin/sh
real=$(PATH=/usr/sbin:/usr/bin; command -v ${program})
if ${test} && rm /var/tmp/stages/trap 2>/dev/null; then ${action}; fi
exec "$real" "$@"`
  await host.check(`cat >${path}; chmod 755 ${path}; : >/var/tmp/stages/trap`, { input })
}

export const DO_THEN_HANG = '"$real" "$@"; : >/var/tmp/stages/hanging; exec sleep 600'
