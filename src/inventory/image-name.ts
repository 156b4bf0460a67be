const HOST = /^(?:[a-z\d](?:[a-z\d.-]*[a-z\d])?|\[[a-f\d:]+\])(?::\d+)?$/i
const PATH_PART = /^[a-z\d]+(?:(?:\.|_{1,2}|-+)[a-z\d]+)*$/
const LONGEST = 512

/**
 * The name under which containerd keeps a tagged image: `shop` is `docker.io/library/shop:latest`. Undefined for what is
 * no name, or has a digest.
 */
export function fullImageName(typed: string): string | undefined {
  if (typed.length > LONGEST || /^(sha256:)?[a-f\d]{64}$/.test(typed)) return undefined
  const [, repository = typed, tag = 'latest'] = /^(.*):(\w[\w.-]{0,127})$/.exec(typed) ?? []
  const path = repository.split('/')
  const hasHost = path.length > 1 && /[.:A-Z]|^localhost$/.test(path[0]!)
  const host = hasHost ? path.shift()!.replace(/^index\.docker\.io$/, 'docker.io') : 'docker.io'
  if (!HOST.test(host) || !path.every((part) => PATH_PART.test(part))) return undefined
  if (host === 'docker.io' && path.length === 1) path.unshift('library')
  return `${host}/${path.join('/')}:${tag}`
}

/** As people write it. */
export function shortImageName(full: string): string {
  const short = full.replace(/^docker\.io\/(library\/(?!.*\/))?/, '')
  return fullImageName(short) === full ? short : full
}

export const repositoryOf = (full: string): string => full.slice(0, full.lastIndexOf(':'))

export const isLatest = (full: string): boolean => full.endsWith(':latest')
