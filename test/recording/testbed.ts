import { chmodSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { withFakeClock } from './clock.js'
import { Model } from './model.js'
import { runCommand } from './product.js'
import { Recorder, type Override } from './recorder.js'
import { matcherFor, recordingOf, type Recording } from './recording.js'
import type { Reply } from './scripts/kind.js'

export const BACKUP = 'cluster.backup'
const LISTS = { cp: 'control-plane', w: 'workers', etcd: 'etcd', db: 'other' }

/** An inventory, the model of its hosts, and the files beside it. */
export class Testbed {
  readonly model = new Model()
  /** By path in the workspace. A backup is kept here from one command to the next. */
  readonly files: Record<string, string | Buffer> = {}
  readonly env: Record<string, string> = {}
  /** More keys for a host's entry in the inventory, by its name. */
  readonly hostKeys: Record<string, object> = {}
  logLevel: 'normal' | 'verbose' = 'verbose'
  /** Stands for the live view on a terminal. */
  watch?: (activity: unknown) => void
  #overrides: Override[] = []
  #cancel = new AbortController()

  /** `hosts` is such as "cp1 cp2 w1 etcd1 db1", where db is outside the cluster. `spec` is the rest of the inventory. */
  constructor(
    public hosts: string,
    public spec: Record<string, unknown> = {},
  ) {}

  /** The same, after an `up`. */
  static async running(hosts: string, spec?: Record<string, unknown>): Promise<Testbed> {
    const testbed = new Testbed(hosts, spec)
    await testbed.prepare('up')
    return testbed
  }

  get cluster() {
    return this.model.clusters.at(-1)!
  }

  host(name: string) {
    return this.model.machine(name)
  }

  /** For the next command. A function may also just watch, or change the model, and leave the answer to it. */
  answer(pattern: string, reply: Reply | Override, { times = Infinity } = {}): this {
    const matches = matcherFor(pattern)
    this.#overrides.push((call) => {
      if (matches(call) && times-- > 0) return typeof reply === 'function' ? reply(call) : reply
    })
    return this
  }

  fail(pattern: string, options?: { times: number }): this {
    return this.answer(pattern, { code: 1, stderr: 'It failed.' }, options)
  }

  /** The host goes away for good just as it is sent this script. */
  lose(pattern: string): this {
    return this.answer(pattern, ({ host }) => ((this.host(host).reachable = false), {}))
  }

  /** The user cancels the command while this script runs. */
  cancelAt(pattern: string): this {
    return this.answer(pattern, () => this.#cancel.abort(new Error('The run was cancelled.')))
  }

  /** Runs a command line, less its inventory. */
  async run(command: string): Promise<Recording> {
    const overrides = this.#overrides.splice(0)
    const recorder = new Recorder(this.model, (call) => overrides.map((one) => one(call)).find(Boolean))
    const workspace = this.#makeWorkspace()
    try {
      const { signal } = (this.#cancel = new AbortController())
      const words = [...command.split(' '), '--inventory', 'cluster.yml']
      // Deriving a key is slow on purpose, so only the commands that need one get it.
      const key = command.includes(BACKUP) ? 'a long random secret' : undefined
      const env = { HOME: workspace, K8S_BOOTSTRAP_ENCRYPTION_KEY: key, ...this.env }
      const { createConnector } = recorder
      const front = { workspace, env, signal, createConnector, level: this.logLevel, watch: this.watch }
      const ending = await withFakeClock(() => runCommand(words, front))
      if (recorder.faults.length > 0) throw recorder.faults[0]
      if (existsSync(join(workspace, BACKUP))) this.files[BACKUP] = readFileSync(join(workspace, BACKUP))
      return recordingOf(ending, recorder)
    } finally {
      rmSync(workspace, { recursive: true })
    }
  }

  /** Runs a command that only sets the scene, and so must succeed. */
  async prepare(command: string): Promise<Recording> {
    const recording = await this.run(command)
    if (recording.result !== 'ok') throw new Error(`${command} ended as ${recording.result}:\n${recording.errors}`)
    return recording
  }

  #makeWorkspace(): string {
    const hosts = {}
    for (const name of this.hosts.split(' ')) {
      // No such name resolves, should anything ever dial it.
      const entry = { name, address: `${name}.invalid`, ...this.hostKeys[name] }
      ;(hosts[LISTS[name.replace(/\d/, '')]] ??= []).push(entry)
    }
    const workspace = mkdtempSync(join(tmpdir(), 'recording-'))
    const files = { ...this.files, 'cluster.yml': JSON.stringify({ hosts, ...this.spec }, null, 2) }
    for (const [name, content] of Object.entries(files)) {
      const path = join(workspace, name)
      mkdirSync(dirname(path), { recursive: true })
      writeFileSync(path, content)
      // Copies take their modes from these, whatever the umask.
      chmodSync(path, 0o644)
      if (name.includes('/')) chmodSync(dirname(path), 0o755)
    }
    return workspace
  }
}
