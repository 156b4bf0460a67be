import { listNames } from '../../inventory/host-pattern.js'
import { sh } from '../../remote/sh.js'
import type { PatchHost } from './patch-host.js'
import type { PatchPlan } from './plan.js'
import { FILES_DIFFERED_FILE, MOUNTS_LEFT_FILE, unescapeName } from './snapshots/file-scripts.js'

const MOST_NAMED = 5
const MOUNT_NOTES: Readonly<Record<string, string>> = {
  old: 'the file system at',
  new: 'the new mount at',
  gone: 'the unmounting of',
}

/** Gathers what the restores of a patch did and did not bring back, for the verdict. */
export class RestoreNotes {
  readonly #hostsByNote = new Map<string, string[]>()
  readonly #differed: string[] = []
  readonly #same: string[] = []

  constructor(
    private readonly plan: PatchPlan,
    private readonly hasAfterRestore: boolean,
  ) {}

  /** Before the host's snapshot is dropped. */
  async read(target: PatchHost): Promise<void> {
    const { name, snapshot } = target.host
    if (snapshot.method !== 'files') return
    const printed = await target.run(sh`
[ -e ${MOUNTS_LEFT_FILE} ] || exit 0
if [ -e ${FILES_DIFFERED_FILE} ]; then echo differed; else echo same; fi
cat ${MOUNTS_LEFT_FILE}`)
    for (const [kind = '', point] of printed.split('\n').map((line) => line.split(' '))) {
      if (kind === 'differed') this.#differed.push(name)
      if (kind === 'same') this.#same.push(name)
      if (!point) continue
      const note = `${MOUNT_NOTES[kind]} ${unescapeName(point)}`
      this.#hostsByNote.set(note, [...(this.#hostsByNote.get(note) ?? []), name])
    }
  }

  /** What came back, where that is less than the hosts. */
  get extent(): string | undefined {
    if (this.#differed.length + this.#same.length === 0) return undefined
    if (this.#differed.length === 0) return 'nothing in `patch.paths` had changed, so no file was restored'
    return `the files in ${this.#paths} were restored, and nothing outside them`
  }

  describe(): Record<string, string> {
    const on = (hosts: readonly string[]): string => `on ${listNames(hosts.toSorted(), MOST_NAMED)}`
    if (!this.extent) return {}
    const mounts = [...this.#hostsByNote].map(([note, hosts]) => `${note} ${on(hosts)}`)
    const processes = this.hasAfterRestore
      ? 'running processes that `patch.after-restore` does not restart'
      : 'running processes, which `patch.after-restore` can restart'
    return {
      ...(this.#differed.length > 0 && { Undone: `changes to files in ${this.#paths} ${on(this.#differed)}.` }),
      ...(this.#same.length > 0 && { 'Nothing to undo': `no file in ${this.#paths} had changed ${on(this.#same)}.` }),
      'Not undone': `${['changes outside those paths', ...mounts.slice(0, 20), processes].join('; ')}.`,
    }
  }

  get #paths(): string {
    const paths = this.plan.hosts.flatMap(({ snapshot }) => (snapshot.method === 'files' ? snapshot.paths : []))
    return listNames([...new Set(paths)], MOST_NAMED)
  }
}
