import type { Kind } from './kind.js'

export const STORAGE: Kind[] = [
  {
    name: 'list-volumes',
    has: '/api/v1/persistentvolumes',
    reads: true,
    answer: ({ cluster }) => ({
      items: [...cluster.objects].flatMap(([key, object]) => (key.startsWith('PersistentVolume/') ? object : [])),
    }),
  },
]
