import { expect, test } from 'vitest'
import { Failure } from '../../src/core/failure.js'
import { SafeLog } from '../../src/report/safe-log.js'
import { renderSummary } from '../../src/report/summary.js'
import { failed, outcome, row, success, TOKEN } from './outcomes.js'

function summaryOf(ended, secret = '') {
  const log = new SafeLog({ mask() {} })
  log.mask(secret)
  return renderSummary(ended, log.clean)
}

test('a success has the verdict, the nodes, the recap and a timeline, and no join data', () => {
  const summary = summaryOf(success())
  expect(summary).toMatch(/^## ✅ up of cluster demo succeeded: 2 nodes, 1 change \(1\.0s\)/)
  expect(summary).toContain('| w1 | worker | Ready | 192.0.2.2 |')
  expect(summary).toContain('| w1 | 2 | 1 | 0 | 0 | 0 | 0 |')
  expect(summary).toContain(
    'section 2. Join (1.0s)\n#160; :active, s1-0, 2001-01-01T00:00:00.000, 2001-01-01T00:00:01.000',
  )
  expect(summary).not.toContain(TOKEN)
})

test('the timeline leaves out a quick check, but not a quick change', () => {
  const quick = { endedAt: 1001 }
  const rows = [row('Look', 'a', 'ok', quick), row('Mark', 'a', 'changed', quick), row('Wait', 'a', 'ok')]
  expect(summaryOf(outcome({ rows })).match(/(?<=^section )\d\. \w+/gm)).toEqual(['1. Mark', '2. Wait'])
})

test('a failure has its step, hosts, cause, fix, output and logs', () => {
  expect(summaryOf(failed())).toMatch(
    /### Join failed on w1, w2[^]*join failed\.[^]*Open port 6443[^]*it broke[^]*kubelet \(w1\)[^]*no route[^]*Roll back/,
  )
})

test('names and output stay text', () => {
  const name = '<img src=x> | [a](http://b.test) `c`\n# d :crit %%{init}%%'
  const failure = new Failure(name, { fix: name, output: '```\n</details><script>' })
  const summary = summaryOf(outcome({ clusterName: name, rows: [row(name, name, 'failed', { failure })] }))
  expect(summary).toContain('````text\n```\n</details><script>\n````')
  expect(summary).not.toMatch(/<img|\[a\]|`c`|:\/\/|^# d| \| &#91;a/m)
  expect(summary).toContain('\nsection 1. img src x a (http //b.test) c d crit init (1.0s)\n#160; :crit, s0-0, ')
})

test('a secret is hidden before it is escaped or cut', () => {
  const secret = 'p&ss<word>-of-some-length'
  const failure = new Failure(`${'x'.repeat(1990)}${secret}`, { output: `${secret}${'y'.repeat(7990)}` })
  const summary = summaryOf(outcome({ rows: [row(secret, secret, 'failed', { failure })] }), secret)
  expect(summary).not.toMatch(/word|length|ss&#60/)
})

test('stays under 1 MiB at its worst, and keeps the host that failed', { timeout: 60_000 }, () => {
  const long = (n) => `${n}${'<'.repeat(400)}`
  const hosts = Array.from({ length: 3000 }, (_, n) => long(n))
  const output = '`語'.repeat(10_000)
  const failure = (n) =>
    new Failure(long(n).repeat(9), { output, logs: { a: output, b: output, c: output, d: output } })
  const rows = hosts.map((host, n) =>
    n < 2900 ? row(host, host, 'ok') : row(host, host, 'failed', { failure: failure(n) }),
  )
  const summary = summaryOf(
    outcome({
      command: 'plan',
      hosts,
      rows,
      problems: hosts.map((message) => ({ message })),
      details: Object.fromEntries(hosts.map((host) => [host, host])),
      cluster: { ...success().cluster, nodes: hosts.map((name) => ({ name, roles: [], address: name })) },
    }),
  )
  expect(Buffer.byteLength(summary)).toBeLessThan(768 * 1024)
  expect(summary).toContain('| ❌ 2900')
  expect(summary).toMatch(/The log has \d+ more/)
})
