import type { Place } from './findings.js'
import type { Task } from './task.js'

export interface SnapshotScripts {
  take: string
  restore: string
  drop?: string
}

export interface PatchSettings {
  hosts: { pattern: string; place: Place }
  snapshot: 'auto' | 'lvm' | 'ebs' | 'files' | SnapshotScripts
  /** Absolute, with no "/" at the end. */
  paths: readonly string[]
  /** One of the two. */
  serial: { count?: number; percent?: number }
  drain: boolean
  drainTimeoutMs: number
  reboot: 'never' | 'if-required' | 'always'
  rebootTimeoutMs: number
  tasks: readonly Task[]
  verify: readonly Task[]
  afterRestore: readonly Task[]
}
