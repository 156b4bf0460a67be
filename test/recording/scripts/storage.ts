import type { Arrival, Kind } from './kind.js'

const TRIAL = 'PersistentVolumeClaim/k8s-bootstrap-trial'

const listOf =
  (kind: string) =>
  ({ cluster }: Arrival) => ({
    items: [...cluster.objects].flatMap(([key, object]) => (key.startsWith(`${kind}/`) ? object : [])),
  })

export const STORAGE: Kind[] = [
  { name: 'list-volumes', has: '/api/v1/persistentvolumes', reads: true, answer: listOf('PersistentVolume') },
  { name: 'list-classes', has: '/v1/storageclasses', reads: true, answer: listOf('StorageClass') },
  {
    name: 'make-trial-claim',
    has: '"PersistentVolumeClaim","metadata":{"name":"k8s-bootstrap-trial"',
    answer: ({ cluster }) => void cluster.objects.set(TRIAL, { spec: { volumeName: 'pvc-trial' } }),
  },
  {
    name: 'delete-trial-claim',
    has: / delete .*persistentvolumeclaim\/k8s-bootstrap-trial/,
    answer: ({ cluster }) => void cluster.objects.delete(TRIAL),
  },
  {
    name: 'read-trial-claim',
    has: 'persistentvolumeclaim/k8s-bootstrap-trial',
    reads: true,
    answer: ({ cluster }) => cluster.objects.get(TRIAL),
  },
  { name: 'read-trial-volume', has: 'persistentvolume/pvc-trial', reads: true },
  { name: 'read-storage-warnings', has: 'local-path-storage/events', reads: true, answer: () => ({ items: [] }) },
]
