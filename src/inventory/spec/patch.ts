import { posix } from 'node:path'
import * as z from 'zod'
import type { PatchSettings } from '../model.js'
import { duration, hostPattern, matching, oneOrMany } from './fields.js'
import type { SpecKey } from './spec-key.js'
import { filled, flag, hostPath, readTaskList, taskListSchema } from './tasks.js'

const scripts = z
  .strictObject({
    take: filled.describe('Saves the host.'),
    restore: filled.describe('Brings it back, and fails unless it did. It may be run twice.'),
    drop: filled.describe('Removes what was saved. Optional.'),
  })
  .partial()
const deadline = duration.refine((ms) => ms >= 1000, 'It must be a second or more.')

export const patchSchema = z
  .strictObject({
    hosts: hostPattern.describe('A host pattern. Default: all.'),
    snapshot: z
      .union([z.enum(['auto', 'lvm', 'ebs', 'files']), scripts])
      .describe('How each host is saved. Default: auto, which is lvm or ebs.'),
    paths: oneOrMany(hostPath).describe('The files and folders that "snapshot: files" covers.'),
    serial: matching(
      /^(?:[1-9]\d{0,5}|(?:[1-9]\d?|100) ?%)$/,
      'a number of hosts or a percentage',
      'Write it like 2 or 25%.',
    ).describe('How many hosts at a time, or what percentage. Default: 1. Control planes always go one at a time.'),
    drain: flag.describe('Whether a node is drained first. Default: true.'),
    'drain-timeout': deadline.describe('How long a drain may take. Default: 5m.'),
    reboot: z.enum(['never', 'if-required', 'always']).describe('After the tasks. Default: if-required.'),
    'reboot-timeout': deadline.describe('How long a host may take to come back. Default: 10m.'),
    tasks: taskListSchema.describe('The patch.'),
    verify: taskListSchema.describe('Tasks that fail if a patched host is unhealthy.'),
    'after-restore': taskListSchema.describe('Tasks for each host that was rolled back, such as restarting a service.'),
  })
  .partial()
  .describe('What the patch command does, on every host or on none.')

export function readPatch(section: z.output<typeof patchSchema> | undefined, at: SpecKey): PatchSettings | undefined {
  if (!section) return undefined
  const snapshot = readSnapshot(section.snapshot, at.child('snapshot'))
  const { serial = '1', reboot = 'if-required', drain = true } = section
  const paths = (section.paths ?? []).map((path, index) => readPath(path, at.child('paths', index)))
  if (snapshot === 'files' && paths.length === 0 && !at.hasRefusedKeys) {
    at.child('paths').report('"snapshot: files" needs it.', 'List what the patch may change, such as [/etc, /opt/app].')
  }
  if (snapshot !== 'files' && paths.length > 0 && !at.child('snapshot').isRefused) {
    at.child('paths').report('Only "snapshot: files" uses it.', 'Set that, or leave this out.')
  }
  if (!section.tasks?.length && reboot !== 'always' && !at.hasRefusedKeys) {
    at.report('The patch does nothing.', 'Give it "tasks".')
  }
  return {
    hosts: { pattern: section.hosts ?? 'all', place: at.child('hosts').place },
    snapshot,
    paths,
    serial: serial.endsWith('%') ? { percent: parseInt(serial) } : { count: Number(serial) },
    drain,
    drainTimeoutMs: section['drain-timeout'] ?? 5 * 60_000,
    reboot,
    rebootTimeoutMs: section['reboot-timeout'] ?? 10 * 60_000,
    tasks: readTaskList(section.tasks, at.child('tasks')),
    verify: readTaskList(section.verify, at.child('verify')),
    afterRestore: readTaskList(section['after-restore'], at.child('after-restore')),
  }
}

function readSnapshot(
  typed: z.output<typeof patchSchema>['snapshot'] = 'auto',
  at: SpecKey,
): PatchSettings['snapshot'] {
  if (typeof typed === 'string') return typed
  const { take = '', restore = '', drop } = typed
  if (!(take && restore) && !at.hasRefusedKeys) at.report('Scripts of your own need both "take" and "restore".')
  return { take, restore, drop }
}

function readPath(typed: string, at: SpecKey): string {
  const path = posix.normalize(typed).replace(/\/$/, '')
  if (/[*?]/.test(path)) at.report('Wildcards are not expanded here.', 'Name the folder that holds the files.')
  if (path === '') at.report('A copy of files cannot cover a whole running system.', 'Name folders, or use lvm or ebs.')
  if (/^\/(proc|sys|dev)(\/|$)/.test(path)) at.report("The kernel's files cannot be saved and restored.")
  return path
}
