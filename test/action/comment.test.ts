import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { updateComments } from '../../src/action/publish.js'
import { GITHUB_TOKEN, READ_ONLY_TOKEN, standInGitHub } from '../lab/ec2/github.js'
import { failed, outcome, success } from '../report/outcomes.js'
import { scratchFolder } from './front-process.js'

async function pullRequest(event = { pull_request: { number: 5 } }) {
  const { server, comments } = standInGitHub()
  onTestFinished(() => server.close().closeAllConnections())
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const env = {
    GITHUB_API_URL: `http://127.0.0.1:${server.address().port}`,
    GITHUB_REPOSITORY: 'example/project',
    GITHUB_EVENT_PATH: join(scratchFolder(), 'event.json'),
  }
  writeFileSync(env.GITHUB_EVENT_PATH, JSON.stringify(event))
  const warnings = []
  const log = { info() {}, warn: (text) => warnings.push(text), clean: (text) => text.replaceAll('hunter2', '***') }
  const report = (result, inputs = {}) =>
    updateComments(result, { comment: 'true', 'github-token': GITHUB_TOKEN, ...inputs }, log, env)
  return { comments, warnings, report }
}

const up = (clusterName) => ({ ...success('/kubeconfig'), clusterName, details: { Expires: 'never' } })

test('keeps one comment for each cluster, on whichever page it is', async () => {
  const { comments, report } = await pullRequest()
  for (const name of ['pr-50', 'b', 'pr-5', 'pr-5']) await report(up(name))
  expect(comments.map(({ body }) => /up of cluster (\S+) succeeded[^]*Expires \| never/.exec(body)[1])).toEqual([
    'pr-50',
    'b',
    'pr-5',
  ])

  await report({ ...up('pr-5'), command: 'down' })
  await report(outcome({ command: 'reap', removed: [{ name: 'b', reason: 'it expired', pullRequest: 5 }] }))
  expect(comments.map(({ body }) => /### (.*)/.exec(body)[1])).toEqual([
    expect.stringContaining('succeeded'),
    '🗑️ Cluster b was removed: it expired.',
    '🗑️ Cluster pr-5 was removed.',
  ])
})

test("leaves a stranger's copy of the marker alone", async () => {
  const { comments, report } = await pullRequest()
  await report(up('a'))
  Object.assign(comments[0], { user: { type: 'User' }, author_association: 'CONTRIBUTOR' })
  await report(up('a'))
  expect(comments).toHaveLength(2)
})

test('says nothing when not asked, of a plan, of a removal that is no news, or outside a pull request', async () => {
  const { comments, warnings, report } = await pullRequest()
  await report(up('a'), { comment: 'false' })
  await report({ ...up('a'), command: 'plan' })
  await report(outcome({ command: 'down', clusterName: 'a' }))
  const push = await pullRequest({})
  await push.report(up('a'))
  expect([comments, warnings, push.comments, push.warnings]).toEqual([[], [], [], []])
})

test.each([READ_ONLY_TOKEN, 'wrong', ''])('the token "%s" gives a warning', async (token) => {
  const { warnings, report } = await pullRequest()
  await report(up('a'), { 'github-token': token })
  expect(warnings).toEqual([expect.stringContaining('pull-requests: write')])
})

test('holds no secret, markup or mention from a host, and fits however large the cluster', async () => {
  const { comments, report } = await pullRequest()
  const result = failed('x')
  result.rows.find((row) => row.failure).failure.message = 'hunter2 <img src=x> @everyone'
  await report({ ...result, clusterName: 'a' })
  expect(comments[0].body).toContain('everyone')
  expect(comments[0].body).not.toMatch(/hunter2|<img|@everyone/)

  const { cluster, join: joinData } = up('b')
  const nodes = Array(5000).fill({ ...cluster.nodes[0], name: '_'.repeat(300) })
  await report({ ...up('b'), cluster: { ...cluster, nodes } })
  expect(comments[1].body).toContain('the first 50')
  expect(comments[1].body).not.toContain(joinData.token)
})
