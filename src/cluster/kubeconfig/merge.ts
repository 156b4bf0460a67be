import { createHash } from 'node:crypto'
import { isIPv6 } from 'node:net'
import { isMap, isScalar, isSeq, parseDocument, Scalar, visit, YAMLMap, YAMLSeq, type Document } from 'yaml'
import { BadInput } from '../../core/bad-input.js'
import { refuseUnreadableYaml } from '../../inventory/yaml-syntax.js'

/** Every API server's certificate has this name, whatever NAT or tunnel leads to it. */
export const SERVER_NAME = 'kubernetes'

const LISTS = ['clusters', 'users', 'contexts'] as const
const KEYS: readonly unknown[] = [...LISTS, 'apiVersion', 'kind', 'current-context', 'preferences', 'extensions']
/** What YAML 1.1, which kubectl reads, takes for text without quotes. */
const PLAIN_TEXT = /^(?!(y|n|yes|no|on|off|true|false|null)$)[a-z]/i

type Fields = Readonly<Record<string, string>>

export interface AdminAccess {
  clusterName: string
  /** The cluster's CA, in base64. */
  caData: string
  user: Fields
  address: string
  port: number
}

export const hostAndPort = (address: string, port: number): string =>
  `${isIPv6(address) ? `[${address}]` : address}:${port}`

/** All scalars stay text, so that others' entries are written back as they were typed. */
export function parseKubeconfig(text: string, file: string): Document {
  refuseUnreadableYaml(text, file)
  const refuse = (message: string, line?: number): never => {
    throw new BadInput({
      file,
      line,
      message,
      fix: 'Repair it. On the command line, --kubeconfig can name another file.',
    })
  }
  const document: Document = parseDocument(text, { schema: 'failsafe' })
  const [error] = document.errors
  // The library's message quotes the text, which may be a key.
  if (error) refuse(`This kubeconfig is not valid YAML (${error.code}).`, error.linePos?.[0].line)
  if (isEmpty(document.contents)) document.contents = new YAMLMap()
  const root = document.contents
  const isKubeconfig =
    isMap(root) &&
    (root.has('kind') ? root.get('kind') === 'Config' : root.items.every(({ key }) => KEYS.includes(String(key)))) &&
    LISTS.map((list) => root.get(list, true)).every((list) => isEmpty(list) || isSeq(list))
  if (!isKubeconfig) refuse('This file is not a kubeconfig.')
  try {
    document.toString()
  } catch {
    refuse('This kubeconfig has an alias with no anchor.')
  }
  return document
}

/**
 * Adds or updates the cluster's three entries, and makes its context the current one. They take the cluster's name,
 * or that name with a suffix where it is another's. `isOwnFile` says that the file was made for this cluster.
 */
export function mergeAccess(document: Document, access: AdminAccess, isOwnFile: boolean): string {
  const { caData, address, port, user } = access
  const server = `https://${hostAndPort(address, port)}`
  const root = document.contents as YAMLMap
  const isJson = root.flow === true
  const name = chooseName(root, access, (cluster) => {
    // One that we wrote for the same address was for a cluster that this one has replaced.
    return isOwnFile || cluster.get('certificate-authority-data') === caData || cluster.get('server') === server
  })

  const set = (mapping: YAMLMap, fields: Fields): void => {
    for (const [key, value] of Object.entries(fields)) {
      const scalar = new Scalar(value)
      if (!PLAIN_TEXT.test(value)) scalar.type = Scalar.QUOTE_DOUBLE
      if (mapping.get(key) !== value) mapping.set(new Scalar(key), scalar)
    }
  }
  const setEntry = (list: (typeof LISTS)[number], entryName: string, fields: Fields): void => {
    if (!isSeq(root.get(list))) root.set(new Scalar(list), new YAMLSeq())
    const entries = root.get(list) as YAMLSeq
    let body = bodyOf(root, list, entryName)
    if (!body) {
      const entry = new YAMLMap()
      set(entry, { name: entryName })
      entry.set(new Scalar(list.slice(0, -1)), (body = new YAMLMap()))
      if (entries.items.length === 0) entries.flow = isJson
      entries.add(entry)
    }
    set(body, fields)
  }
  set(root, { apiVersion: 'v1', kind: 'Config', 'current-context': name })
  setEntry('contexts', name, { cluster: name, user: adminOf(name) })
  setEntry('clusters', name, { 'certificate-authority-data': caData, server, 'tls-server-name': SERVER_NAME })
  setEntry('users', adminOf(name), user)
  // What we made has no place in the source, and JSON needs it quoted.
  if (isJson) visit(root, { Scalar: (_, node) => void (node.range || (node.type = Scalar.QUOTE_DOUBLE)) })
  return name
}

/** The name whose entries we wrote for this cluster, or else the first that nothing has. */
function chooseName(root: YAMLMap, access: AdminAccess, isThisCluster: (cluster: YAMLMap) => boolean): string {
  const entriesOf = (name: string): (YAMLMap | undefined)[] =>
    LISTS.map((list) => bodyOf(root, list, list === 'users' ? adminOf(name) : name))
  const isOurs = (name: string): boolean => {
    const [cluster, user, context] = entriesOf(name)
    return (
      cluster?.get('tls-server-name') === SERVER_NAME &&
      isThisCluster(cluster) &&
      (!user || user.has('client-key-data')) &&
      (!context || (context.get('cluster') === name && context.get('user') === adminOf(name)))
    )
  }
  const suffixed = `${access.clusterName}-${createHash('sha256').update(access.caData).digest('hex').slice(0, 8)}`
  const names = [access.clusterName, suffixed]
  const isFree = (name: string): boolean => entriesOf(name).every((entry) => !entry)
  while (!names.some(isFree)) names.push(`${suffixed}-${names.length}`)
  return names.findLast(isOurs) ?? (names.find(isFree) as string)
}

const adminOf = (name: string): string => `${name}-admin`

/** What stands under `cluster`, `user` or `context` in the entry of that name. */
function bodyOf(root: YAMLMap, list: string, name: string): YAMLMap | undefined {
  const entries = root.get(list)
  const entry = isSeq(entries) ? entries.items.filter(isMap).find((item) => item.get('name') === name) : undefined
  const body = entry?.get(list.slice(0, -1))
  return entry && (isMap(body) ? body : new YAMLMap())
}

function isEmpty(node: unknown): boolean {
  return !node || (isScalar(node) && /^(|null|~)$/.test(String(node.value)))
}
