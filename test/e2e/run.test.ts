import { chmodSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { startLab } from '../lab/lab.js'

let lab, hosts
const named = (name, more = {}) => ({ name, address: hosts[name].address, ...more })
const spec = (tasks, more = {}) => ({
  name: 'shop',
  hosts: { 'control-plane': [named('cp1'), named('cp2')], workers: [named('w1')], other: [named('db')], ...more },
  tasks,
})
const run = (tasks, flags: string[] = [], more = {}) => lab.cli(['run', ...flags], { inventory: spec(tasks, more) })
async function succeed(...args: Parameters<typeof run>) {
  const result = await run(...args)
  expect(result.code, result.log).toBe(0)
  return result
}

beforeAll(async () => {
  lab = await startLab()
  const [cp1, cp2, w1, db] = await lab.addHosts('cp1', 'cp2', 'w1', 'db')
  hosts = { cp1, cp2, w1, db }
})
afterAll(() => lab?.stop())

it('shares what is registered once with every host, and keeps a secret out of sight', async () => {
  const tasks = [
    { run: 'uname -n', hosts: 'control-plane', once: true, register: 'FIRST' },
    { run: 'echo noisy-$$ >&2; printf "pass%s" word-1234', once: true, register: 'JOIN', secret: true },
    { run: 'echo "$JOIN" >/root/join; echo "joining with $JOIN"', hosts: 'workers' },
    { run: 'echo "$FIRST $NODE_NAME $NODE_ADDRESS $NODE_ROLES $CLUSTER_NAME"', hosts: 'w1,db', register: 'ME' },
    { run: 'echo "also $JOIN"', hosts: 'w1', register: 'DERIVED' },
    { run: 'echo noisy-$$; exit 4', hosts: 'w1', secret: true },
  ]
  const { code, log, outputs, summary, masks } = await lab.action({ command: 'run', inventory: spec(tasks) })
  expect(code, log).toBe(1)
  expect(JSON.parse(outputs.facts)).toEqual({
    cp1: { FIRST: 'cp1' },
    cp2: { FIRST: 'cp1' },
    w1: { FIRST: 'cp1', ME: `cp1 w1 ${hosts.w1.address} worker shop` },
    db: { FIRST: 'cp1', ME: `cp1 db ${hosts.db.address}  shop` },
  })
  expect(await hosts.w1.check('cat /root/join')).toBe('password-1234')
  expect(masks).toContain('password-1234')
  expect(log).toContain('w1 | joining with ***')
  expect(log.replace(/^::add-mask::.*/gm, '') + summary).not.toMatch(/password-1234|noisy/)
})

it('delegates a block to a control plane that answers, for the node that it is for', async () => {
  const tasks = [
    {
      hosts: 'cp2,w1,db',
      when: 'test "$(uname -n)" != db && test ! -e /root/seen-$NODE_NAME',
      'delegate-to': 'control-plane',
      env: { A: 'outer', B: 'outer' },
      tasks: [
        { run: 'touch /root/seen-$NODE_NAME' },
        { env: { B: 'inner' }, tasks: [{ run: 'echo "$NODE_NAME on $(uname -n) $A $B"', register: 'WHERE' }] },
      ],
    },
    { run: 'echo "$WHERE" >/root/where', hosts: 'w1', creates: '/root/where' },
  ]
  const away = { 'control-plane': [named('cp1', { port: 9 }), named('cp2')] }
  const { outputs } = await succeed(tasks, [], away)
  expect(outputs.facts).toEqual({ cp2: { WHERE: 'cp2 on cp2 outer inner' }, w1: { WHERE: 'w1 on cp2 outer inner' } })
  expect(outputs.recap).toMatchObject({ w1: { changed: 3 }, cp2: { changed: 2 }, db: { changed: 0, skipped: 2 } })
  expect(await hosts.w1.check('cat /root/where')).toBe('w1 on cp2 outer inner')

  const limited = await succeed(tasks, ['--limit', 'w1'])
  expect(limited.outputs.facts).toEqual({ w1: { WHERE: 'w1 on cp1 outer inner' } })
  expect(limited.outputs.recap).toMatchObject({ w1: { changed: 2, skipped: 1 }, cp1: { changed: 0 } })
})

it('hands values on unchanged, and never runs them', async () => {
  const unit = fc.oneof(fc.constantFrom(...`'"\`\\\n\r $;%`, '$(touch /root/ran)'), fc.string({ unit: 'grapheme' }))
  const values = fc.sample(fc.string({ unit, maxLength: 30 }), { seed: 5, numRuns: 15 }).map((text) => `${text}.`)
  values.push('', '\n\nfirst', 'é'.repeat(60_000))
  const tasks = values.flatMap((value, index) => [
    { run: 'printf %s "$GIVEN"', env: { GIVEN: value }, register: `A${index}`, hosts: 'w1' },
    { run: `printf '%s\\n\\n' "$A${index}"`, register: `A${index}`, hosts: 'w1', 'delegate-to': 'db' },
  ])
  tasks.push({ run: 'printf %s "$motto $PATH ${zero-unset}"', register: 'VARS', hosts: 'w1' } as never)
  const vars = { motto: '$(touch /root/ran)', PATH: '/nowhere', zero: 'a\0b' }
  const { outputs, log } = await succeed(tasks, [], { workers: [named('w1', { vars })] })
  const { VARS, ...rest } = outputs.facts.w1
  expect(Object.values(rest)).toEqual(values)
  expect(VARS).toMatch(/^\$\(touch \/root\/ran\) \/usr\/local\/sbin\S+ unset$/)
  expect(log).toContain('Tasks do not get the host variable PATH.')
  for (const host of [hosts.w1, hosts.db]) await host.check('test ! -e /root/ran')
})

it('runs a script under its own interpreter, with no input, and shows it in no argument list', async () => {
  const { outputs } = await succeed({
    hosts: 'w1',
    tasks: [
      { run: '#!/usr/bin/env bash\nfalse\nwords=(a b); echo ${words[1]}', register: 'BASH_RAN' },
      { run: 'cat\necho after', register: 'INPUT' },
      { run: 'ps -eo args | grep -c "[n]eedle" || : needle', env: { VALUE: 'needle' }, register: 'SHOWN' },
      { run: 'echo before; false; echo after', register: 'STOPPED', 'ignore-errors': true },
    ],
  })
  expect(outputs.facts.w1).toEqual({ BASH_RAN: 'b', INPUT: 'after', SHOWN: '0', STOPPED: 'before' })
})

it('streams output while the script runs, and is not held up by what it leaves running', async () => {
  const chatter = '(while echo chatter; do echo chatter >&2; sleep 0.05; done) & echo $! >>/root/pids'
  const running = lab.startCli(['run'], {
    inventory: spec({
      hosts: 'w1',
      tasks: [
        { run: `${chatter}; printf unfinished` },
        { run: 'sleep 600 & echo $! >>/root/pids; echo value', register: 'FIRST' },
        { run: 'echo waiting >&2; until [ -e /root/go ]; do sleep 0.1; done' },
        { run: 'echo live; until [ -e /root/go2 ]; do sleep 0.1; done', register: 'SECOND' },
      ],
    }),
  })
  await running.waitFor('w1 | waiting')
  await hosts.w1.check('touch /root/go')
  await running.waitFor('w1 | live')
  await hosts.w1.check('touch /root/go2')
  const { code, log, outputs } = await running.done
  expect([code, outputs.facts], log).toEqual([0, { w1: { FIRST: 'value', SECOND: 'live' } }])
  expect(log).toContain('unfinished')
  await hosts.w1.check('for pid in $(cat /root/pids); do kill $pid; done')
})

it('retries, ends a script at its timeout, and goes on without a host that failed', async () => {
  const { code, log, outputs } = await run([
    { run: 'echo try >>/root/tries; test $(wc -l </root/tries) = 2', hosts: 'db', retries: 3 },
    { run: 'sleep 4321 & sleep 4321', hosts: 'w1', timeout: '1s' },
    { run: 'head -c 200000 /dev/zero | tr "\\0" x', hosts: 'cp2', register: 'LONG' },
    { run: 'echo reached', register: 'END' },
  ])
  expect([code, outputs.result, outputs['failed-hosts']], log).toEqual([1, 'failed', 'cp2,w1'])
  expect(outputs.facts).toEqual({ cp1: { END: 'reached' }, db: { END: 'reached' } })
  expect(log).toMatch(/did not end within 1 s[^]*cannot be registered/)
  expect(await hosts.db.check('cat /root/tries')).toBe('try\ntry')
  expect(await hosts.w1.check('ps -eo args')).not.toContain('sleep 4321')
})

it.each([
  '[[ -e /etc ]]',
  '! [[ -e /etc ]]',
  'if true',
  'ansible_os_family == "Debian"',
  '{{ ready }}',
  '[ 1 -eq ]',
  '/etc',
])('fails on a `when` that cannot run: %s', async (when) => {
  const { code, log } = await run([{ run: 'true', hosts: 'db', when }])
  expect(code, log).not.toBe(0)
  expect(log).toMatch(/`when` could not run|`when` is a shell test/)
})

it.each(['false', 'exit 2', 'command -v no-such', 'grep -q x /no/such', 'cd /no/such', 'systemctl is-active no-such'])(
  'skips a task whose `when` says no: %s',
  (when) => succeed([{ run: 'false', hosts: 'db', when }]),
)

it('ends a script that prints without pause, and shows the prompt that one hung on', async () => {
  const { code, log } = await run([
    { run: 'yes', hosts: 'db', timeout: '1s' },
    { run: 'printf "Go on? [y/N] "; sleep 600', hosts: 'w1', timeout: '1s' },
  ])
  expect(code).toBe(1)
  expect(log.slice(-20_000)).toMatch(/on db: .*did not end within 1 s/)
  expect(log.includes('w1 | Go on? [y/N]')).toBe(true)
})

it('hands on more registered values than an environment holds', async () => {
  const names = Array.from({ length: 18 }, (_, index) => `BIG_${index}`)
  const { outputs } = await succeed([
    ...names.map((register) => ({ run: 'head -c 120000 /dev/zero | tr "\\0" x', hosts: 'db', register })),
    { run: `printf %s ${names.map((name) => `"$${name}"`).join(' ')} | wc -c`, hosts: 'db', register: 'ALL' },
  ])
  expect(outputs.facts.db.ALL).toBe('2160000')
})

it('keeps a value that holds a masked variable out of the facts', async () => {
  const vars = { dbPass: 'hunter2-of-db', accessKey: 'opens-all-doors' }
  const tasks = [
    { run: 'echo "db://app:$dbPass"', hosts: 'db', register: 'URL' },
    { run: 'echo "$accessKey"', hosts: 'db', register: 'COPY' },
    { run: 'echo "${#URL}"', hosts: 'db', register: 'LENGTH' },
  ]
  const { log, outputs } = await succeed(tasks, [], { other: [named('db', { vars })] })
  expect(outputs.facts.db).toEqual({ LENGTH: '22' })
  expect(log).not.toMatch(/hunter2|opens-all/)
})

it('makes no new file or folder more open than its source', async () => {
  await lab.check('mkdir -m 700 keys; cd keys; touch key open tool; chmod 600 key; chmod 666 open; chmod 700 tool')
  await succeed([{ copy: { from: 'keys', to: '/srv/keys' }, hosts: 'db' }])
  expect(await hosts.db.check('cd /srv/keys; stat -c %a . key open tool')).toBe('700\n600\n644\n700')
})

it('copies files and folders, and only what differs', async () => {
  const site = join(lab.workspace, 'site')
  mkdirSync(join(site, 'empty'), { recursive: true })
  const odd = "it's $(a)\né"
  const binary = Buffer.from(Array.from({ length: 300_000 }, (_, index) => index % 251))
  for (const [name, content] of Object.entries({ [odd]: 'odd', binary, none: '', tool: '#!/bin/sh' })) {
    writeFileSync(join(site, name), content)
  }
  chmodSync(join(site, 'tool'), 0o755)
  const copies = [
    { from: 'site', to: '/srv/site' },
    { from: 'site/tool', to: '/srv/new/name', mode: '0600' },
    { from: 'site/none', to: '/root' },
  ]
  const changes = async () => (await succeed(copies.map((copy) => ({ copy, hosts: 'db' })))).outputs.recap.db.changed
  expect(await changes()).toBe(3)
  const listing = 'find . -mindepth 1 -printf "%p %y\\n" -type f -exec sha256sum {} + | LC_ALL=C sort'
  expect(await hosts.db.check(`cd /srv/site; ${listing}`)).toBe(await lab.check(`cd site; ${listing}`))
  expect(await changes()).toBe(0)

  await hosts.db.check('cd /srv; chmod 644 new/name; echo x >site/none; chown admin site/none; chmod 640 site/none')
  expect(await changes()).toBe(2)
  expect(await hosts.db.check('cd /srv; stat -c "%a %U %s" new/name site/none site/tool /root/none')).toBe(
    '600 root 9\n640 admin 0\n755 root 9\n644 root 0',
  )
})

it('refuses a wrong pattern or a missing file before it runs anything', async () => {
  const tasks = [{ run: 'touch /root/early' }, { run: 'true', hosts: 'wrokers' }, { copy: { from: 'gone', to: '/x' } }]
  for (const command of ['run', 'validate']) {
    const { code, log } = await lab.cli([command], { inventory: spec(tasks) })
    expect(code, log).toBe(2)
    expect(log).toMatch(/tasks\[1\]\.hosts.*"wrokers"[^]*tasks\[2\]\.copy\.from.*does not exist/)
  }
  await hosts.w1.check('test ! -e /root/early')
})
