import { appendFileSync, existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseJson } from '../core/parse-json.js'
import type { WorkflowStep } from '../providers/provider.js'

/** Lines of JSON that all of the job's steps add to and read. They hold no secret. */
export class JobNotes<Note> {
  constructor(
    private readonly step: Pick<WorkflowStep, 'folder' | 'jobFolders'>,
    private readonly fileName: string,
  ) {}

  /** To the file that an earlier step began: post steps run in reverse, so its folder lasts longest. */
  add(...notes: Note[]): void {
    const lines = notes.map((note) => `${JSON.stringify(note)}\n`).join('')
    const [path = join(this.step.folder, this.fileName)] = this.#paths()
    if (existsSync(this.step.folder)) appendFileSync(path, lines, { mode: 0o600 })
  }

  read(): Note[] {
    const lines = this.#paths().flatMap((path) => readFileSync(path, 'utf8').split('\n'))
    return lines.flatMap((line) => (parseJson(line) as Note | undefined) ?? [])
  }

  /** Background steps that start together may each begin one. */
  #paths(): string[] {
    const folders = existsSync(this.step.folder) ? this.step.jobFolders() : []
    return folders.map((folder) => join(folder, this.fileName)).filter((path) => existsSync(path))
  }
}
