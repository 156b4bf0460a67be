import { MARK } from '../machine.js'
import type { Kind } from './kind.js'

/** What `section` prints. */
export const sections = (...all: [name: string, content: string][]) =>
  all.map(([name, content]) => `${name}\0${content}\0`).join('')

const ETCD_LOG = '12 1.5 kube-system_etcd_0a1b/etcd/0.log\n'
const listing = (name: string, path: string): Kind => ({
  name,
  has: new RegExp(`get --raw '${path}\\?limit=.*</dev/null$`),
  reads: true,
  answer: () => ({ items: [] }),
})

export const LOGS: Kind[] = [
  {
    name: 'logs-mark',
    has: `if [ -s '${MARK}' ]; then cat`,
    reads: true,
    answer: ({ machine }) => machine.files.get(MARK),
  },
  listing('logs-pods', '/api/v1/pods'),
  listing('logs-events', '/api/v1/events'),
  listing('logs-secrets', '/api/v1/secrets'),
  listing('logs-objects', '[\\w./]+'),
  { name: 'logs-overview', has: '--all-namespaces -o wide | head -c', reads: true, answer: () => 'NAME\n' },
  {
    name: 'logs-journal',
    has: 'section system.txt',
    reads: true,
    answer: () => sections(['journal.log', 'Booted.\n']),
  },
  {
    name: 'logs-survey',
    has: 'section containerd :',
    reads: true,
    answer: () => sections(['logs', ETCD_LOG], ['containerd', '']),
  },
  { name: 'logs-pod-logs', has: 'log_end()', reads: true, answer: () => sections(['0', 'NOW stderr F ready\n']) },
]
