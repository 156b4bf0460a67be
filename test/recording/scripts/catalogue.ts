import { ACCESS } from './access.js'
import { ADDONS } from './addons.js'
import { API } from './api.js'
import { CHARTS } from './charts.js'
import { CONFIG } from './config.js'
import { ETCD } from './etcd.js'
import { IMAGES } from './images.js'
import { INGRESS } from './ingress.js'
import { INSTALL } from './install.js'
import { KEEP_CA } from './keep-ca.js'
import type { Kind } from './kind.js'
import { LOGS } from './logs.js'
import { METRICS } from './metrics.js'
import { NETWORK_POLICY } from './network-policy.js'
import { NODES } from './node.js'
import { PATCH } from './patch.js'
import { RENEW } from './renew.js'
import { RESTORE } from './restore.js'
import { SSH } from './ssh.js'
import { STORAGE } from './storage.js'
import { TASKS } from './tasks.js'
import { RECORDS } from './transaction.js'
import { UPGRADE } from './upgrade.js'

/** The first that fits wins, so a script comes before those that it contains. */
export const KINDS: Kind[] = [
  ...[RENEW, CONFIG].flat(),
  ...[KEEP_CA, ACCESS, LOGS, SSH, IMAGES, CHARTS, INGRESS, STORAGE, METRICS, NETWORK_POLICY, ADDONS].flat(),
  ...[TASKS, RESTORE, UPGRADE, RECORDS, NODES, PATCH, ETCD, INSTALL, API].flat(),
]

export function kindOf(text: string): Kind | undefined {
  return KINDS.find(({ has }) => (typeof has === 'string' ? text.includes(has) : has.test(text)))
}
