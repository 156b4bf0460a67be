import { stage } from '../cluster/cluster.js'
import { diagnoseCluster, hasMachine, wantedDiagnostics } from '../features/logs/diagnose.js'
import { clusterNotFound } from '../features/status/check-nodes.js'
import { defineCommand } from './command.js'
import { limit } from './options.js'

export const logs = defineCommand({
  about: 'Collects diagnostics, even with the API down.',
  more: "It writes the nodes' journals, the pods' logs, events and the state of the workloads to `logs-dir`, without secrets.",
  purpose: 'inspect',
  examples: ['cluster.yml --logs-dir out'],
  options: { limit },
  inventory: 'optional-if-named',
  machines: 'use',
  locks: false,
  diagnoses: false,
  // It logs in by itself, under a deadline that leaves time for the hosts that answer.
  login: () => undefined,
  steps: () => [
    stage(async (cluster) => {
      const wanted = wantedDiagnostics(cluster.front, cluster)
      const exists = [...cluster.members.keys()].some((name) => hasMachine(cluster, name))
      if (!wanted.isUnasked && !exists) throw clusterNotFound(cluster)
      const withFiles = !wanted.isUnasked || wanted.upload !== undefined
      const isNeeded = withFiles || (wanted.summary && cluster.controlPlanes.length > 0)
      if (isNeeded && exists) await diagnoseCluster(cluster, wanted, withFiles)
    }),
  ],
  finish({ run, report }) {
    if (run.result === 'ok') report({ verdict: 'succeeded' })
  },
})
