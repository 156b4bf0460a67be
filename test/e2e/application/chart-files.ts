import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { stringify } from 'yaml'
import type { Lab } from '../../lab/lab.js'

/** Writes files below a folder of the workspace. An object is written as YAML. */
export function writeFiles(lab: Lab, folder: string, files: Record<string, string | Buffer | object>): void {
  for (const [name, content] of Object.entries(files)) {
    const path = join(lab.workspace, folder, name)
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, typeof content === 'string' || Buffer.isBuffer(content) ? content : stringify(content))
  }
}

export const chartYaml = (name: string, more = {}) => ({ apiVersion: 'v2', name, version: '1.0.0', ...more })

export const podRunning = (script: string, container = {}, more = {}) => ({
  terminationGracePeriodSeconds: 0,
  containers: [
    { name: 'app', image: 'busybox', imagePullPolicy: 'IfNotPresent', command: ['sh', '-c', script], ...container },
  ],
  ...more,
})

export const workload = (kind: string, name: string, pod: object, more = {}) => ({
  apiVersion: 'apps/v1',
  kind,
  metadata: { name },
  spec: { selector: { matchLabels: { name } }, template: { metadata: { labels: { name } }, spec: pod }, ...more },
})

export const job = (metadata: object, script: string, container = {}) => ({
  apiVersion: 'batch/v1',
  kind: 'Job',
  metadata,
  spec: { backoffLimit: 0, template: { spec: podRunning(script, container, { restartPolicy: 'Never' }) } },
})

/** A template that shows what the chart was given, and renders otherwise each time. */
export const SHOWS_VALUES = `apiVersion: v1
kind: ConfigMap
metadata: {name: "{{ .Release.Name }}-{{ .Chart.Name }}"}
data:
  values: {{ toJson .Values | quote }}
  random: {{ randAlphaNum 8 | quote }}
`
