import { parseDocument } from 'yaml'
import { Kube } from '../../../cluster/kube/kube.js'
import { Failure } from '../../../core/failure.js'
import type { Host } from '../../../remote/host.js'
import { ObjectBatch } from '../../../cluster/manifests/object-batch.js'
import type { Manifest } from '../../../cluster/manifests/read-manifests.js'
import { holdsSecret } from '../../../cluster/manifests/secret-errors.js'

/** A custom resource's schema may come anew with the manifests. */
const BUILT_IN = /^([a-z]+\/|(networking|rbac\.authorization|storage|scheduling)\.k8s\.io\/)?v\w+$/
/** Other refusals may be due to what the old cluster holds, or to its being broken. */
const SCHEMA_ERROR = /field not declared in schema|expected (string|map|list|boolean|numeric)/

/** Has an API server of the new cluster's minor find misspelt fields and wrong types. */
export async function checkSchemas(
  controlPlane: Host,
  manifests: readonly Manifest[],
  signal: AbortSignal,
): Promise<void> {
  const builtIn = manifests.filter(({ text }) => BUILT_IN.test(String(parseDocument(text).get('apiVersion'))))
  for (const group of [builtIn.filter(holdsSecret), builtIn.filter((one) => !holdsSecret(one))]) {
    if (group.length === 0) continue
    const errors = await new ObjectBatch(new Kube(controlPlane), group, false).dryRunErrors(signal)
    const lasting = errors.filter((line) => SCHEMA_ERROR.test(line))
    if (lasting.length === 0) continue
    throw new Failure('The API server would refuse a manifest.', {
      output: lasting.join('\n'),
      fix: 'Correct the field that it names.',
    })
  }
}
