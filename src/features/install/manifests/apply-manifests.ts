import { asFailure } from '../../../core/failure.js'
import { poll } from '../../../core/poll.js'
import { done, RUNNER, type Step, type StepContext } from '../../../engine/step.js'
import type { ControlPlane } from '../../../cluster/await-api.js'
import type { ClusterSpec } from '../../../cluster/spec.js'
import { withoutLogin } from '../../../downloads/mirrors.js'
import type { Node } from '../../../host/node.js'
import { KubectlRefused, ObjectBatch } from './object-batch.js'
import { parseManifests, readLocalManifests, type Manifest } from './read-manifests.js'
import { holdsSecret } from './secret-errors.js'

const COME_FIRST = ['Namespace', 'CustomResourceDefinition']
/** An earlier manifest may have started what a later one needs. */
const PASSING =
  /failed calling webhook|unable to handle the request|serviceaccount "default" not found|no matches for kind/
const PATIENCE_MS = 2 * 60_000

export function applyManifests(
  blueprint: ClusterSpec,
  api: Step<ControlPlane>,
  afterAll: readonly Step<unknown>[],
): Step {
  return {
    name: 'Apply the manifests',
    hosts: blueprint.inventory.kubernetes.manifests.length > 0 ? [RUNNER] : [],
    afterAll,
    async check(context) {
      const { leader, isNew } = context.resultOf(api)
      const sources = await readManifestSources(blueprint, leader, context.signal)
      const comesFirst = ({ kind }: Manifest): boolean => COME_FIRST.includes(kind)
      const groups = [sources.flat().filter(comesFirst), ...sources.map((all) => all.filter((one) => !comesFirst(one)))]
      const due: ObjectBatch[] = []
      for (const manifests of groups.flatMap(setSecretsApart).filter((group) => group.length > 0)) {
        // A new cluster is undone as a whole.
        const batch = new ObjectBatch(leader.host, manifests, !isNew)
        if (isNew || !(await batch.isApplied(context.signal))) due.push(batch)
      }
      if (due.length === 0) return done()
      const kinds = new Set(due.flatMap(({ manifests }) => manifests.map(({ kind }) => kind)))
      return {
        kind: 'change',
        detail: `apply ${[...kinds].join(', ')}`,
        async apply(context) {
          for (const batch of due) for (const line of await applyPatiently(batch, context)) context.print(line)
        },
        async undo({ signal }) {
          const failures: unknown[] = []
          for (const batch of [...due].reverse()) await batch.undo(signal).catch((thrown) => failures.push(thrown))
          if (failures.length > 0) throw asFailure(failures[0])
        },
      }
    },
  }
}

/** In their order. Errors about Secrets are cut down, and those about other objects should not be. */
function setSecretsApart(manifests: readonly Manifest[]): Manifest[][] {
  const runs: Manifest[][] = []
  for (const manifest of manifests) {
    const last = runs.at(-1)
    if (last?.some(holdsSecret) === holdsSecret(manifest)) last.push(manifest)
    else runs.push([manifest])
  }
  return runs
}

export function readManifestSources(
  { inventory, downloads }: ClusterSpec,
  leader: Node,
  signal: AbortSignal,
): Promise<Manifest[][]> {
  return Promise.all(
    inventory.kubernetes.manifests.map(async (source) =>
      'path' in source
        ? readLocalManifests(source)
        : parseManifests(await downloads.text(source.url, leader, signal), withoutLogin(source.url)),
    ),
  )
}

function applyPatiently(batch: ObjectBatch, context: StepContext): Promise<string[]> {
  const { signal } = context
  let last: unknown
  const attempt = (): Promise<string[] | undefined> =>
    batch.apply(signal).catch((thrown: unknown) => {
      const reason = thrown instanceof KubectlRefused && PASSING.exec(thrown.detail.output ?? '')
      if (!reason) throw thrown
      context.waitingFor(`this to pass: ${reason[0]}`)
      last = thrown
      return undefined
    })
  return poll(attempt, { signal, intervalMs: 1000, timeoutMs: PATIENCE_MS, onTimeout: () => asFailure(last) })
}
