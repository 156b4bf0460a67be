import { API } from './api.js'
import { ETCD } from './etcd.js'
import { INSTALL } from './install.js'
import type { Kind } from './kind.js'
import { NODES } from './node.js'
import { PATCH } from './patch.js'
import { TASKS } from './tasks.js'
import { RECORDS } from './transaction.js'
import { UPGRADE } from './upgrade.js'

/** The first that fits wins, so a script comes before those that it contains. */
export const KINDS: Kind[] = [...TASKS, ...UPGRADE, ...RECORDS, ...NODES, ...PATCH, ...ETCD, ...INSTALL, ...API]

export function kindOf(text: string): Kind | undefined {
  return KINDS.find(({ has }) => (typeof has === 'string' ? text.includes(has) : has.test(text)))
}
