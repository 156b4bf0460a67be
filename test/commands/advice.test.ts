import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import ts from 'typescript'
import { expect, test } from 'vitest'
import { FLAGS } from '../../src/cli/flags.js'
import { cliTerms } from '../../src/cli/terms.js'
import { ACTION_TERMS, fitAdvice, fitOutcome, OPENINGS, sentencesFor } from '../../src/commands/advice.js'
import { INPUTS } from '../../src/commands/inputs.js'
import { COMMANDS } from '../../src/commands/registry.js'
import { Failure } from '../../src/core/failure.js'
import { SafeLog } from '../../src/report/safe-log.js'
import { SOURCE_FOLDER } from '../recording/product.js'
import { outcome } from '../report/outcomes.js'

const forCli = (text) => fitAdvice(text, cliTerms())

test.each([
  [
    'Run `renew` with `limit: a,b`.',
    'Run `k8s-bootstrap renew` with `--limit a,b`.',
    'Run `command: renew` with `limit: a,b`.',
  ],
  [
    'Give `ssh-private-key` or `ssh-password`.',
    'Give `--ssh-key` or `K8S_BOOTSTRAP_SSH_PASSWORD`.',
    'Give `ssh-private-key` or `ssh-password`.',
  ],
  [
    'Look. In a workflow, see a.yml first. On the command line, wait. Retry.',
    'Look. Wait. Retry.',
    'Look. See a.yml first. Retry.',
  ],
  ['In a workflow, wait. Retry.', 'Retry.', 'Wait. Retry.'],
])('words "%s" for each front', (advice, cli, action) => {
  expect([forCli(advice), fitAdvice(advice, ACTION_TERMS)]).toEqual([cli, action])
})

test('leaves other text as it is', () => {
  const words = fc.constantFrom(
    '`addons`',
    '`keep-ca: false`',
    '`constructor`',
    '`kubeadm join`',
    '"`up`"',
    '"a `limit: b`. In a workflow, c. d"',
    'up',
    'limit',
    'a.',
    '$&',
  )
  fc.assert(
    fc.property(fc.array(words), (some) => {
      expect(forCli(some.join(' '))).toBe(some.join(' '))
    }),
    { seed: 1 },
  )
})

test('names the variable of an input that came from it', () => {
  const env = { K8S_BOOTSTRAP_TTL: '1', K8S_BOOTSTRAP_LIMIT: 'a', K8S_BOOTSTRAP_SSH_PRIVATE_KEY: 'k' }
  expect(fitAdvice('`ttl` `limit` `ssh-private-key`', cliTerms(new Map([['limit', 'b']]), env))).toBe(
    '`K8S_BOOTSTRAP_TTL` `--limit` `K8S_BOOTSTRAP_SSH_PRIVATE_KEY`',
  )
})

test("rewords inputs and fixes, but not a spec's keys or what a host said", () => {
  const problems = [
    { key: 'images', message: 'No.' },
    { file: 'a.yml', key: 'images', message: 'No.' },
  ]
  const failure = new Failure('It said `up`.', { fix: 'Run `up`.', output: '`up`' })
  const fitted = fitOutcome(outcome({ problems, rows: [{ failure }] }), forCli)
  expect(fitted.problems.map(({ key }) => key)).toEqual(['--images', 'images'])
  expect(fitted.rows[0].failure).toMatchObject({
    message: 'It said `up`.',
    detail: { fix: 'Run `k8s-bootstrap up`.', output: '`up`' },
  })
})

test('a secret that looks like advice is hidden, not reworded', () => {
  const said = []
  const log = new SafeLog({ mask() {}, annotate: ({ message }) => said.push(message) }).wordAdviceWith(forCli)
  log.mask('hunter2`up`')
  log.warn('hunter2`up` is wrong. Run `up`.')
  expect(said).toEqual(['*** is wrong. Run `k8s-bootstrap up`.'])
})

/** These belong to one front, or say which front a command is for. */
const FOR_ONE_FRONT =
  /^(action|cli)\/|^commands\/(advice|inputs|ssh|tunnel)\.ts|^report\/(summary|comment|outputs)\.ts|post-step\.ts$/

/** The sentences in the code that both fronts share, less scripts, unit files and what only describes a key or a command. */
function sharedTexts() {
  const texts = []
  for (const file of readdirSync(SOURCE_FOLDER, { recursive: true })) {
    if (!file.endsWith('.ts') || FOR_ONE_FRONT.test(file)) continue
    const visit = (node) => {
      if (ts.isTaggedTemplateExpression(node)) return
      if (ts.isPropertyAssignment(node) && ['about', 'more', 'examples'].includes(node.name.text)) return
      if (ts.isCallExpression(node) && node.expression.name?.text === 'describe') return
      const parts = ts.isTemplateExpression(node)
        ? [node.head, ...node.templateSpans.map(({ literal }) => literal)]
        : []
      const text = ts.isStringLiteralLike(node) ? node.text : parts.map((part) => part.text).join('X')
      if (/^[^[].* .*\.(\s|$)/.test(text)) texts.push({ file, text })
      ts.forEachChild(node, visit)
    }
    visit(ts.createSourceFile(file, readFileSync(join(SOURCE_FOLDER, file), 'utf8'), ts.ScriptTarget.Latest))
  }
  return texts
}

const anyOf = (names) => `(${[...names].join('|')})(?![\\w-])`
const inputs = [...INPUTS.values()]
const withoutCode = (text) => text.replace(/`[^`]*`/g, 'X')
const LOOSE_INPUT = new RegExp(`(?<![\\w./-])${anyOf([...INPUTS.keys()].filter((name) => name.includes('-')))}`)
const LOOSE_COMMAND = new RegExp(`\\b([Rr]un|[Uu]se) ${anyOf(Object.keys(COMMANDS))}[.,]`)
const ACTION_ONLY = anyOf(inputs.filter(({ only }) => only === 'action').map(({ name }) => name))
const OF_THE_ACTION = new RegExp(`workflow|\\b(earlier|later|this|post) (step|job)|\\bthe job\\b|\`${ACTION_ONLY}`, 'i')
const OF_THE_CLI = new RegExp(
  `command line|K8S_BOOTSTRAP_|k8s-bootstrap ${anyOf(Object.keys(COMMANDS))}|(?<!\`[^\`]*) --${anyOf(FLAGS.keys())}`,
  'i',
)

function faultOf(text) {
  if (LOOSE_INPUT.test(withoutCode(text))) return 'Put the input in backticks'
  if (LOOSE_COMMAND.test(withoutCode(text))) return 'Put the command in backticks'
  if (OF_THE_ACTION.test(sentencesFor('cli', text))) return `Open the sentence with "${OPENINGS.action}"`
  if (OF_THE_CLI.test(sentencesFor('action', text))) return `Open the sentence with "${OPENINGS.cli}"`
}

test('all advice in the source fits both fronts', { timeout: 60_000 }, () => {
  const texts = sharedTexts()
  expect(texts.length).toBeGreaterThan(500)
  expect(texts.flatMap(({ file, text }) => (faultOf(text) ? `${file}: ${faultOf(text)}: ${text}` : []))).toEqual([])
})

test.each([
  'Set vault-password.',
  'For one, use down.',
  'Build it in an earlier step.',
  'Set `cleanup: always`.',
  'Name it with --kubeconfig.',
  'Set K8S_BOOTSTRAP_TTL.',
])('"%s" does not fit both', (text) => expect(faultOf(text)).toBeDefined())
