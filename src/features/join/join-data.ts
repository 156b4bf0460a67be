import { createHash } from 'node:crypto'
import { BadInput } from '../../core/bad-input.js'
import { seal, unseal } from '../../core/seal.js'
import type { ClusterSettings } from '../../host/cluster-settings.js'
import type { AddonName } from '../../inventory/addon.js'
import type { ComponentVersions } from '../../inventory/model.js'

const FORMAT = 1
const SHAPE = /^kbjoin(\d+)\.(plain|sealed)\.([\w-]+)\.([0-9a-f]{8})$/
const MOST_CHARACTERS = 64 * 1024

/** All that a later step needs to prepare a worker and join it, with no login to a control plane. */
export interface JoinData {
  /** Less those that only a control plane needs. */
  settings: ClusterSettings
  version: string
  dnsDomain: string
  versions: ComponentVersions
  /** Unset when there are none, as in what earlier releases made. */
  addons?: readonly AddonName[]
  /** The first is of the control plane that answered `up`. */
  controlPlaneAddresses: readonly string[]
  caCert: string
  token: string
  /** ISO 8601. */
  expires: string
}

type StoredJoinData = Omit<JoinData, 'settings' | 'version'> &
  Pick<ClusterSettings, 'cluster' | 'id'> & {
    kubernetes: Pick<ClusterSettings, 'network' | 'podCidr' | 'serviceCidr' | 'endpoint' | 'apiPort' | 'vxlanPort'> & {
      version: string
    }
  }

/** Tells damage on the way from a wrong key. Only the seal stands against forgery. */
const checksum = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 8)

/** One line, because GitHub masks each line of a secret by itself. */
export function encodeJoinData({ settings, version, ...rest }: JoinData, encryptionKey?: string): string {
  const { cluster, id, network, podCidr, serviceCidr, endpoint, apiPort, vxlanPort } = settings
  const stored: StoredJoinData = {
    cluster,
    id,
    kubernetes: { version, network, podCidr, serviceCidr, endpoint, apiPort, vxlanPort },
    ...rest,
  }
  const plain = Buffer.from(JSON.stringify(stored))
  const [kind, bytes] = encryptionKey ? ['sealed', seal(plain, encryptionKey)] : ['plain', plain]
  const text = `kbjoin${FORMAT}.${kind}.${bytes.toString('base64url')}`
  return `${text}.${checksum(text)}`
}

/** Sealed data is no secret, and masking it would make GitHub drop it from a job's outputs. */
export function isSealed(text: string): boolean {
  return /^\s*kbjoin\d+\.sealed\./.test(text)
}

function refusal(message: string, fix: string, key = 'join-data'): BadInput {
  return new BadInput({ key, message, fix })
}

export function decodeJoinData(given: string | undefined, encryptionKey: string | undefined, now: number): JoinData {
  if ((given?.length ?? 0) > MOST_CHARACTERS) throw refusal('It is over 64 KiB.', 'Pass the output of `up` as it is.')
  const text = given?.replace(/\s+/g, '').replace(/^(["'])(.*)\1$/, '$2')
  if (!text) {
    throw refusal(
      'It is empty.',
      'Pass the output of `up` of that name. In a workflow, give both steps an `encryption-key` if they are in different jobs: GitHub drops masked outputs. On the command line, --json prints it.',
    )
  }
  const [, format, kind, body = '', sum] = SHAPE.exec(text) ?? []
  if (sum !== checksum(text.slice(0, -9))) {
    throw refusal('It has been altered or truncated, or is no join data.', 'Pass the output of `up` as it is.')
  }
  if (Number(format) !== FORMAT)
    throw refusal(`It has format ${format}.`, 'Use the release that made it, or a later one.')
  if (kind === 'sealed' && !encryptionKey) {
    throw refusal('It is missing, and the join data is sealed.', 'Give the key that `up` had.', 'encryption-key')
  }
  const bytes = Buffer.from(body, 'base64url')
  const plain = kind === 'sealed' ? unseal(bytes, encryptionKey ?? '') : bytes
  if (!plain) throw refusal('It is the wrong key for this join data.', 'Give the key that `up` had.', 'encryption-key')
  const { cluster, id, kubernetes, ...data } = JSON.parse(plain.toString()) as StoredJoinData
  const { version, ...settings } = kubernetes
  if (Date.parse(data.expires) > now) return { ...data, version, settings: { cluster, id, ...settings } }
  throw refusal(`It expired at ${data.expires}.`, 'Run `up` again for a new one, with a longer `join-ttl` if need be.')
}
