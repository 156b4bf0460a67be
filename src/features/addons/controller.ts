import { CONTROL_PLANE_ROLE } from '../../cluster/kube/registered-node.js'
import type { AddonObject } from './addon.js'

type Metadata = AddonObject['metadata']

export const labelsOf = ({ name }: Metadata): Record<string, string> => ({ 'app.kubernetes.io/name': name })

/** One unprivileged pod under the service account of its name. It may run on a control plane, which is there first. */
export function controller(
  metadata: Metadata,
  container: object,
  { annotations, volumes }: { annotations?: Record<string, string>; volumes?: readonly object[] } = {},
): AddonObject {
  const labels = labelsOf(metadata)
  const securityContext = {
    ...{ runAsNonRoot: true, runAsUser: 65534, readOnlyRootFilesystem: true, allowPrivilegeEscalation: false },
    capabilities: { drop: ['ALL'] },
    seccompProfile: { type: 'RuntimeDefault' },
  }
  const spec = {
    serviceAccountName: metadata.name,
    priorityClassName: 'system-cluster-critical',
    tolerations: [{ key: CONTROL_PLANE_ROLE, operator: 'Exists', effect: 'NoSchedule' }],
    containers: [{ name: metadata.name, securityContext, ...container }],
    volumes,
  }
  return {
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    metadata: { ...metadata, labels },
    spec: { selector: { matchLabels: labels }, template: { metadata: { labels, annotations }, spec } },
  }
}
