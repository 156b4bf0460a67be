import { existsSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { parse, stringify } from 'yaml'
import type { Gateway } from './gateway.js'
import { projectPath, type ProcessOptions, type Result, type Running } from './process.js'
import { searchForSecrets } from './secret-search.js'

/** The text of an inventory, or a spec to write as YAML. */
export type Inventory = string | object

export interface ProductOptions extends ProcessOptions {
  /** A folder with the `dist` and `action.yml` to run, in place of this checkout's. */
  product?: string
  /** False gives the log that users get by default. Otherwise it is verbose, with a line for every step on every host. */
  verbose?: boolean
}

export interface CliOptions extends ProductOptions {
  inventory?: Inventory
  /** False leaves out `--json`. */
  json?: boolean
  /** False leaves out the lab's `--ssh-key` and `--known-hosts`, which are otherwise given unless `args` has them. */
  credentials?: boolean
}

export interface CliResult extends Result {
  /** What `--json` printed; empty when it printed nothing. */
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- Tests reach into it freely.
  outputs: Record<string, any>
}

export type ActionInputs = Record<string, Inventory | undefined>

export interface ActionResult extends Result {
  outputs: Record<string, string>
  state: Record<string, string>
  /** The variables that it set for later steps. */
  exported: Record<string, string>
  summary: string
  /** What it asked to have masked. `log` is raw, and holds these too. */
  masks: string[]
  /** Runs the post step of this run. */
  post(options?: ProcessOptions): Promise<ActionResult>
}

/** What the expressions in action.yml's defaults come to. */
const EXPRESSIONS: Record<string, string> = { 'job.status': 'success' }

const textOf = (value: Inventory) => (typeof value === 'string' ? value : stringify(value))

/** The join outputs are there to carry a secret. */
const publicOutputs = (outputs: object) =>
  JSON.stringify(Object.entries(outputs).filter(([name]) => !name.startsWith('join-')))

function built(path: string, { product = projectPath('') }: ProductOptions): string {
  if (!existsSync(join(product, path))) throw new Error(`${path} is missing. Run: npm run bundle`)
  return join(product, path)
}

/** An earlier release has no such flag, and what follows `ssh` may be the remote command's. */
const wantsVerboseFlag = (args: string[], { verbose = true, product }: CliOptions) =>
  verbose && !product && args.length > 0 && !['ssh', '--quiet', '--verbose'].some((word) => args.includes(word))

export function startCli(gateway: Gateway, args: string[], options: CliOptions): Running<CliResult> {
  const { inventory, json = true } = options
  const flags = json ? ['--json'] : []
  if (wantsVerboseFlag(args, options)) flags.push('--verbose')
  if (inventory !== undefined) {
    // In the workspace itself, because paths in a spec are relative to it.
    const file = join(gateway.workspace, `inventory-${crypto.randomUUID().slice(0, 8)}`)
    writeFileSync(file, textOf(inventory))
    flags.push('--inventory', file)
  }
  const running = gateway.spawn([process.execPath, built('dist/cli.js', options), ...args, ...flags], options)
  const keyFile = args.includes('--ssh-key') && resolve(gateway.workspace, args[args.indexOf('--ssh-key') + 1])
  const PRIVATE_KEY = keyFile && existsSync(keyFile) ? readFileSync(keyFile, 'utf8') : undefined
  const refuseSecrets = searchForSecrets(gateway, { ...options.env, PRIVATE_KEY })
  const done = running.done.then((result) => {
    const outputs = json && result.stdout ? JSON.parse(result.stdout) : {}
    refuseSecrets([json ? result.stderr : result.log, publicOutputs(outputs)], [outputs['join-token']])
    return { ...result, outputs }
  })
  return { ...running, done }
}

/** Reads GITHUB_OUTPUT, GITHUB_STATE or GITHUB_ENV. */
function readPairs(file: string): Record<string, string> {
  const pairs = readFileSync(file, 'utf8').matchAll(/^([^=\n]+?)(?:<<(.+)\n([^]*?)\n\2$|=(.*))/gm)
  return Object.fromEntries([...pairs].map(([, name, , block, line]) => [name, block ?? line]))
}

/** Starts the action as GitHub's runner does: defaults from action.yml, inputs as variables, results in files. */
export function startAction(gateway: Gateway, inputs: ActionInputs, options: ProductOptions): Running<ActionResult> {
  const manifest = parse(readFileSync(built('action.yml', options), 'utf8'))
  const job: Record<string, string> = {
    CI: 'true',
    GITHUB_ACTIONS: 'true',
    GITHUB_ACTION: '__self',
    GITHUB_EVENT_NAME: 'push',
    GITHUB_JOB: 'test',
    GITHUB_REPOSITORY: 'example/project',
    GITHUB_RUN_ATTEMPT: '1',
    GITHUB_RUN_ID: '1',
    GITHUB_SERVER_URL: 'https://github.com',
    GITHUB_WORKSPACE: gateway.workspace,
    RUNNER_TEMP: mkdtempSync(join(gateway.dir, 'tmp/job-')),
    ...(options.verbose !== false && { RUNNER_DEBUG: '1' }),
  }
  for (const name of Object.keys({ ...manifest.inputs, ...inputs })) {
    const declared = String(manifest.inputs[name]?.default ?? '')
    const fallback = declared.replace(/\$\{\{ (.*) \}\}/, (_, expression) => EXPRESSIONS[expression] ?? '')
    job[`INPUT_${name.toUpperCase()}`] = textOf(inputs[name] ?? fallback)
  }

  const startStep = (entry: string, stepOptions: ProcessOptions): Running<ActionResult> => {
    const dir = mkdtempSync(join(gateway.dir, 'tmp/step-'))
    const names = ['GITHUB_OUTPUT', 'GITHUB_STATE', 'GITHUB_ENV', 'GITHUB_PATH', 'GITHUB_STEP_SUMMARY']
    for (const name of names) writeFileSync(join(dir, name), '')
    const env = { ...job, ...Object.fromEntries(names.map((name) => [name, join(dir, name)])), ...stepOptions.env }
    const running = gateway.spawn([process.execPath, built(entry, options)], { ...stepOptions, env })
    const refuseSecrets = searchForSecrets(gateway, env)
    const done = running.done.then((result): ActionResult => {
      const state = readPairs(join(dir, 'GITHUB_STATE'))
      const exported = readPairs(join(dir, 'GITHUB_ENV'))
      const saved = Object.fromEntries(Object.entries(state).map(([name, value]) => [`STATE_${name}`, value]))
      const outputs = readPairs(join(dir, 'GITHUB_OUTPUT'))
      const summary = readFileSync(join(dir, 'GITHUB_STEP_SUMMARY'), 'utf8')
      const masks = [...result.stdout.matchAll(/^::add-mask::(.*)/gm)].map(([, value]) => decodeURIComponent(value!))
      refuseSecrets(
        [result.stdout.replace(/^::add-mask::.*/gm, ''), result.stderr, summary, publicOutputs(outputs)],
        masks,
      )
      return {
        ...result,
        state,
        exported,
        outputs,
        summary,
        masks,
        post: (post = {}) => {
          const env = { ...options.env, ...exported, ...saved, ...post.env }
          return startStep(manifest.runs.post, { ...options, ...post, env }).done
        },
      }
    })
    return { ...running, done }
  }
  return startStep(manifest.runs.main, options)
}
