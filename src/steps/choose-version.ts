import { Failure } from '../core/failure.js'
import { done, RUNNER, type Step } from '../engine/step.js'
import { DEFAULT_KUBERNETES_VERSION } from '../inventory/kubernetes-version.js'
import { sh } from '../remote/sh.js'
import type { Blueprint } from './blueprint.js'
import { explainFailure } from './explain-failure.js'
import { CURL, newestPatchUrl } from './host/downloads.js'
import type { Node } from './node.js'
import type { Survey } from './survey-cluster.js'

const EXACT = /^\d+\.\d+\.\d+$/

/** A running cluster's version, else the inventory's. For a minor, the first host to get here asks for all. */
export function chooseVersion(
  blueprint: Blueprint,
  nodes: Step<Node>,
  survey: Step<Survey>,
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
        if (node.facts.missingCommands.includes('curl')) context.resultOf(packages)
        version = await (newest ??= newestPatch(asked, node, context.signal))
      }
      return done(version, `Kubernetes ${version}`)
    },
  }
}

async function newestPatch(minor: string, { host }: Node, signal: AbortSignal): Promise<string> {
  const url = newestPatchUrl(minor)
  const { stdout } = await host.run(sh`${CURL} ${url}`, { signal }).catch(explainFailure(host, [], signal))
  const version = stdout.trim().replace(/^v/, '')
  if (EXACT.test(version) && version.startsWith(`${minor}.`)) return version
  throw new Failure(`${url} does not name a release of ${minor}.`, {
    output: stdout.slice(0, 500),
    fix: 'Give an exact `kubernetes.version`.',
  })
}
