import type { NamedObject } from '../../cluster/kube/rbac.js'
import { usernamesOf } from './grants.js'

/** What a container runtime gives by default, as in the Pod Security Standards' baseline. */
const USUAL_CAPABILITIES =
  'AUDIT_WRITE CHOWN DAC_OVERRIDE FOWNER FSETID KILL MKNOD NET_BIND_SERVICE SETFCAP SETGID SETPCAP SETUID SYS_CHROOT'

interface Guard {
  /** By API group. */
  resources: Record<string, string[]>
  variables?: Record<string, string>
  /** What must hold, in CEL, by what the holder is told that it may not do. */
  rules: Record<string, string>
}

const GUARDS: Record<string, Guard> = {
  // Whoever is root on a control plane has the CA's key.
  pods: {
    resources: {
      '': ['pods', 'replicationcontrollers'],
      apps: ['daemonsets', 'deployments', 'replicasets', 'statefulsets'],
      batch: ['cronjobs', 'jobs'],
    },
    variables: {
      owner: 'object.spec.?jobTemplate.orValue(object)',
      pod: 'variables.owner.spec.?template.orValue(variables.owner).spec',
      containers: 'variables.pod.containers + variables.pod.?initContainers.orValue([])',
    },
    rules: {
      "mount a node's files": 'variables.pod.?volumes.orValue([]).all(v, !has(v.hostPath))',
      "share a node's namespaces": ['hostNetwork', 'hostPID', 'hostIPC']
        .map((field) => `!variables.pod.?${field}.orValue(false)`)
        .join(' && '),
      "take a node's port": 'variables.containers.all(c, c.?ports.orValue([]).all(p, p.?hostPort.orValue(0) == 0))',
      'run a privileged container': 'variables.containers.all(c, !c.?securityContext.?privileged.orValue(false))',
      'add capabilities': `variables.containers.all(c, c.?securityContext.?capabilities.?add.orValue([]).all(a, a in ${JSON.stringify(USUAL_CAPABILITIES.split(' '))}))`,
    },
  },
  // Such a token would outlive the grant.
  tokens: {
    resources: { '': ['serviceaccounts/token', 'secrets'] },
    rules: {
      'make a token':
        "request.resource.resource == 'secrets' && object.?type.orValue('') != 'kubernetes.io/service-account-token'",
    },
  },
}

/** Admission policies that refuse the holders of `edit`, and nobody else, what Kubernetes' role of that name allows. */
export const EDIT_GUARDS = Object.entries(GUARDS).flatMap(
  ([topic, { resources, variables = {}, rules }]): NamedObject[] => {
    const name = `k8s-bootstrap-edit-${topic}`
    const common = { apiVersion: 'admissionregistration.k8s.io/v1', metadata: { name } }
    const resourceRules = Object.entries(resources).map(([group, resources]) => {
      return { apiGroups: [group], apiVersions: ['*'], operations: ['CREATE', 'UPDATE'], resources }
    })
    const spec = {
      matchConstraints: { resourceRules },
      matchConditions: [{ name: 'holder', expression: `request.userInfo.username.matches('${usernamesOf('edit')}')` }],
      variables: Object.entries(variables).map(([name, expression]) => ({ name, expression })),
      validations: Object.entries(rules).map(([deed, expression]) => {
        return { expression, message: `With edit access you may not ${deed}.`, reason: 'Forbidden' }
      }),
    }
    return [
      { ...common, kind: 'ValidatingAdmissionPolicy', spec },
      { ...common, kind: 'ValidatingAdmissionPolicyBinding', spec: { policyName: name, validationActions: ['Deny'] } },
    ]
  },
)
