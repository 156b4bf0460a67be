import { gunzipSync } from 'node:zlib'
import type { Kube, ObjectRef } from '../../../cluster/kube/kube.js'
import { objectsIn } from './prepare-charts.js'

/* Helm keeps each revision of a release in a Secret. Reading those through a control plane lets `plan` do without Helm. */

export const LABEL = {
  /** The digest of the chart and its values. A release that has it is ours. */
  inputs: 'k8s-bootstrap.inputs',
  /** The revision that the digest was given for. One that somebody else makes inherits both labels. */
  revision: 'k8s-bootstrap.revision',
}

export interface ReleaseName {
  name: string
  namespace: string
}

export interface Revision {
  number: number
  status: string
  /** Undefined if the release is not ours. */
  digest?: string
  /** Whether we made this very revision. */
  isOwn: boolean
  createdAt: string
}

/** Oldest first. */
export async function readHistory(
  kube: Kube,
  { name, namespace }: ReleaseName,
  signal: AbortSignal,
): Promise<Revision[]> {
  const found = await kube.listMetadata({ object: 'secrets', namespace }, `owner=helm,name=${name}`, signal)
  return found
    .map(({ labels, createdAt }) => ({
      ...{ number: Number(labels.version), status: labels.status ?? '', digest: labels[LABEL.inputs] },
      ...{ isOwn: labels[LABEL.revision] === labels.version, createdAt },
    }))
    .sort((one, other) => one.number - other.number)
}

export const recordOf = ({ name, namespace }: ReleaseName, revision: number): ObjectRef => ({
  object: `secret/sh.helm.release.v1.${name}.v${revision}`,
  namespace,
})

/** What a revision holds. Empty if there is no such revision. */
export async function readReleaseObjects(
  kube: Kube,
  release: ReleaseName,
  revision: number,
  signal: AbortSignal,
): Promise<{ objects: unknown[]; hooks: unknown[] }> {
  const secret = await kube.get<{ data: { release: string } }>(recordOf(release, revision), signal)
  const json = secret ? gunzipSync(Buffer.from(atob(secret.data.release), 'base64')).toString() : '{}'
  const { manifest = '', hooks = [] } = JSON.parse(json) as { manifest?: string; hooks?: { manifest: string }[] }
  return { objects: objectsIn(manifest), hooks: hooks.flatMap((hook) => objectsIn(hook.manifest)) }
}
