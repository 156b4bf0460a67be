import { Failure } from '../../core/failure.js'
import { done, RUNNER, type Step } from '../../engine/step.js'
import { DEFAULT_KUBERNETES_VERSION } from '../../inventory/kubernetes-version.js'
import type { ClusterSpec } from '../../cluster/spec.js'
import { newestPatchUrl } from '../../downloads/artifacts.js'
import type { Node } from '../../host/node.js'
import type { ClusterState } from '../../cluster/find-cluster.js'

const EXACT = /^\d+\.\d+\.\d+$/

/** A running cluster's version, else the inventory's. For a minor, the first host to get here asks for all. */
export function chooseVersion(
  blueprint: ClusterSpec,
  nodes: Step<Node>,
  survey: Step<ClusterState>,
  packages: Step,
): Step<string> {
  const asked = blueprint.inventory.kubernetes.version ?? DEFAULT_KUBERNETES_VERSION
  let newest: Promise<string> | undefined
  return {
    name: 'Choose the version',
    readOnly: true,
    hosts: blueprint.targets,
    after: [packages],
    async check(context) {
      const node = context.resultOf(nodes)
      let version = context.resultOf(survey, RUNNER).running?.version ?? asked
      if (!EXACT.test(version)) {
        const needsCurl = blueprint.inventory.downloads.via === 'hosts' && node.facts.missingCommands.includes('curl')
        if (needsCurl) context.resultOf(packages)
        version = await (newest ??= newestPatch(blueprint, asked, node, context.signal))
      }
      return done(version, `Kubernetes ${version}`)
    },
  }
}

export async function exactVersion(
  blueprint: ClusterSpec,
  asked: string,
  node: Node,
  signal: AbortSignal,
): Promise<string> {
  return EXACT.test(asked) ? asked : newestPatch(blueprint, asked, node, signal)
}

export async function newestPatch(
  { downloads }: ClusterSpec,
  minor: string,
  node: Node,
  signal: AbortSignal,
): Promise<string> {
  const url = newestPatchUrl(minor)
  const text = await downloads.text(url, node, signal)
  const version = text.trim().replace(/^v/, '')
  if (EXACT.test(version) && version.startsWith(`${minor}.`)) return version
  throw new Failure(`${url} does not name a release of ${minor}.`, {
    output: text.slice(0, 500),
    fix: 'Give an exact `kubernetes.version`.',
  })
}
