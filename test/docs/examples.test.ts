import { readdirSync } from 'node:fs'
import { extname } from 'node:path'
import { describe, expect, test } from 'vitest'
import { checkCommand } from './check-command.js'
import { checkExample } from './check-example.js'
import { blocksOf, codeSpansOf, PAGES, read } from './markdown.js'

const blocks = PAGES.flatMap((page) => blocksOf(read(page)).map((block) => [`${page}:${block.line}`, block]))
// The folders need a host: the benchmark runs examples/bake, and the workflows' tests examples/shop.
const files = readdirSync('examples')
  .filter(extname)
  .map((name) => [`examples/${name}`, { language: extname(name).slice(1), text: read(`examples/${name}`) }])
const commandsInProse = PAGES.flatMap((page) =>
  codeSpansOf(read(page))
    .filter((span) => /^(k8s-bootstrap .*--|npm (run|test)\b)/.test(span))
    .map((span) => [page, span]),
)

test.each([...blocks, ...files])('the example at %s', (_, example) => checkExample(example))

test.each(commandsInProse)('the command in %s: %s', (_, command) => checkCommand(command))

describe('the checks themselves', () => {
  const step = (inputs, more = '') => `- {id: a, uses: org/k8s-bootstrap@v1, with: {${inputs}}}\n${more}`
  const EC2 = "inventory: 'ec2: {}'"

  test('find indented, quoted and unlabelled blocks', () => {
    const page = '- a\n\n  ```yaml\n  b: c\n  ```\n\n> ~~~sh\n> d\n> ~~~\n\n```\ne\n```\n'
    expect(blocksOf(page)).toEqual([
      { line: 3, language: 'yaml', text: 'b: c\n' },
      { line: 7, language: 'sh', text: 'd\n' },
      { line: 11, language: '', text: 'e\n' },
    ])
    expect(() => blocksOf('```yaml\na: b\n')).toThrow(/not closed/)
  })

  test.each([
    ['', 'name: a\n', /cannot classify/],
    ['text', 'Some output\n', /cannot classify/],
    ['text', 'cluster.yml:1: Other words\n', /Other words/],
    ['yaml', 'colour: red\n', /cannot classify/],
    ['yaml', 'kubernetes: {netwrok: none}\n', /Unknown key/],
    ['yaml', 'tasks: [{run: a, hosts: nobody}]\n', /nobody/],
    ['yaml', 'kubernetes: {manifests: [absent.yaml]}\n', /absent.yaml/],
    ['yaml', 'name: ${{ vars.NAME }}\n', /only a workflow/],
    ['ini', '[web]\n10.0.0.3\n', /no control plane/],
    ['ini', '[masters]\n10.0.0.3 kube_proxy_mode=ipvs\n', /to deeply equal \[\]/],
    ['yaml', step(`${EC2}, clean-up: never`), /clean-up/],
    ['yaml', step(`${EC2}, cleanup: sometimes`), /sometimes/],
    ['yaml', step(`${EC2}, cluster-name: kept`), /ttl/],
    ['yaml', step(`${EC2}, command: "\${{ a && 'up' || 'dwon' }}"`), /dwon/],
    ['yaml', step(`${EC2}, ttl: '\${{ matrix.ttl }}'`), /cannot evaluate/],
    ['yaml', step(EC2, '- run: echo ${{ steps.a.outputs.ip }}'), /outputs/],
    ['yaml', step("inventory: 'ec2: {wokrers: {}}'"), /Unknown key/],
    ['yaml', step('inventory: hosts.ini'), /ssh-private-key/],
    ['sh', 'k8s-bootstrap up --inventroy a\n', /to deeply equal \[\]/],
    ['sh', 'k8s-bootstrap remove --inventory a\n', /limit/],
    ['sh', 'npm run absent\n', /absent/],
    ['sh', 'make\n', /cannot classify/],
    ['ts', 'const = 1\n', /to deeply equal \[\]/],
    ['ts', '// src/a.ts\nexport const a: number = ""\n', /to deeply equal \[\]/],
  ])('refuse %s %j', async (language, text, said) => {
    await expect(checkExample({ language, text })).rejects.toThrow(said)
  })
})
