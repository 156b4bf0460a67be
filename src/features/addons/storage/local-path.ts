import { allow, binding, READ, role, serviceAccount } from '../../../cluster/kube/rbac.js'
import { VOLUMES_DIR } from '../../../host/paths.js'
import type { Inventory } from '../../../inventory/model.js'
import { imageOf, type AddonObject, type PinnedImage } from '../addon.js'
import { controller } from '../controller.js'

export const LOCAL_PATH: PinnedImage = {
  repository: 'docker.io/rancher/local-path-provisioner',
  version: '0.0.37',
  tagPrefix: 'v',
  digest: 'sha256:e757967a5ec338f6a9b371c5a9688bedaa8c3578ea3dd4db329ea0084be0a86f',
}
/** For the pods that make and delete the volumes' folders. */
const HELPER: PinnedImage = {
  repository: 'docker.io/library/busybox',
  version: '1.37.0',
  digest: 'sha256:bdf57e528e45e4433820e045b29b4597825a1c9e38353532d90a01445013f82e',
}

export const CLASS_NAME = 'local-path'
export const NAMESPACE = 'local-path-storage'
export const IS_DEFAULT = 'storageclass.kubernetes.io/is-default-class'
const PROVISIONER = { name: 'local-path-provisioner', namespace: NAMESPACE }

/** With a version in the spec both go by tag, as they must for a registry that was filled by `docker push`. */
export function imagesOf({ versions: { localPath } }: Inventory): [provisioner: string, helper: string] {
  return [imageOf(LOCAL_PATH, localPath), imageOf(HELPER, localPath && HELPER.version)]
}

function settings(image: string): Record<string, string> {
  const pod = {
    priorityClassName: 'system-node-critical',
    automountServiceAccountToken: false,
    // It must run wherever a pod with a claim can, and on a full disk.
    tolerations: [{ operator: 'Exists' }],
    // Where SELinux confines containers, no other type may write a folder of the host.
    containers: [{ name: 'helper', image, securityContext: { seLinuxOptions: { type: 'spc_t' } } }],
  }
  return {
    'config.json': JSON.stringify({
      nodePathMap: [{ node: 'DEFAULT_PATH_FOR_NON_LISTED_NODES', paths: [VOLUMES_DIR] }],
    }),
    'helperPod.yaml': JSON.stringify({ apiVersion: 'v1', kind: 'Pod', metadata: { name: 'helper' }, spec: pod }),
    // A pod of any user may write its volume, so the host's own users are stopped one folder up.
    setup: 'chmod 700 "${VOL_DIR%/*}" && mkdir -p -m 777 "$VOL_DIR"\n',
    teardown: 'rm -rf -- "$VOL_DIR"\n',
  }
}

export function localPathObjects(inventory: Inventory, isDefault: boolean): AddonObject[] {
  const [image, helper] = imagesOf(inventory)
  const config = { name: 'local-path-config', namespace: NAMESPACE }
  const write = [...READ, 'create', 'patch', 'update', 'delete']
  // The helpers mount a folder of the host.
  const labels = { 'pod-security.kubernetes.io/enforce': 'privileged' }
  return [
    { apiVersion: 'v1', kind: 'Namespace', metadata: { name: NAMESPACE, labels } },
    ...serviceAccount(PROVISIONER, [
      allow(READ, '', ['nodes', 'persistentvolumeclaims']),
      allow(write, '', ['persistentvolumes']),
      allow(['create', 'patch'], '', ['events']),
      allow(READ, 'storage.k8s.io', ['storageclasses']),
    ]),
    role(PROVISIONER, [allow(write, '', ['pods']), allow(READ, '', ['configmaps', 'pods/log'])]),
    binding(PROVISIONER, PROVISIONER),
    { apiVersion: 'v1', kind: 'ConfigMap', metadata: config, data: settings(helper) },
    controller(PROVISIONER, {
      image,
      command: ['local-path-provisioner', 'start'],
      args: [
        ...[`--namespace=${NAMESPACE}`, `--service-account-name=${PROVISIONER.name}`],
        ...[`--configmap-name=${config.name}`, `--helper-image=${helper}`],
        // By default it gives a claim up for good after 15 tries.
        '--provisioning-retry-count=0',
        '--deletion-retry-count=0',
      ],
      resources: { requests: { cpu: '10m', memory: '32Mi' } },
    }),
    {
      apiVersion: 'storage.k8s.io/v1',
      kind: 'StorageClass',
      // Unlike a hostPath volume, a local one gets the pod's fsGroup and SELinux label.
      metadata: { name: CLASS_NAME, annotations: { [IS_DEFAULT]: String(isDefault), defaultVolumeType: 'local' } },
      provisioner: 'rancher.io/local-path',
      volumeBindingMode: 'WaitForFirstConsumer',
      reclaimPolicy: 'Delete',
    },
  ]
}
