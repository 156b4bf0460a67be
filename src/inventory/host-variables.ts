import { isMapping } from './yaml-data.js'

const SECRET_NAME =
  /(^|_|db|sql|admin|root|user)(pass|pwd|pw)(_?\d+)?$|(^|_|access|private|licen[cs]e|signing|encryption|auth|ssh)key(_?\d+)?$|passw(or)?d|passphrase|secret|token|credential|apikey/i

/** Whether a variable is handed to tasks, which get it in their environment. */
export function isTaskVariable(name: string): boolean {
  return /^[a-z_]\w*$/i.test(name) && !/^(ansible_|(https?|ftp|all|no)_proxy$)/i.test(name)
}

/** The parts of a variable that must not be printed: all of it where its name says so, else a URL's password. */
export function secretsIn(name: string, held: unknown): string[] {
  if (Array.isArray(held)) return held.flatMap((item) => secretsIn(name, item))
  if (isMapping(held)) {
    return Object.entries(held).flatMap(([key, item]) => (key === 'key' ? [] : secretsIn(key, item)))
  }
  const value = typeof held === 'string' || typeof held === 'number' ? String(held) : ''
  const words = name.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|[-. ]/g, '_')
  const isSecretName = SECRET_NAME.test(words) || SECRET_NAME.test(name)
  const isAboutASecret = /_(file|path|dir|name|namespace|ttl|enabled?)$|pub(lic)?_?key/i.test(words)
  // Masking a switch or a small number would blank out half the log.
  if (isSecretName && !isAboutASecret && value.length > 3 && !/^(true|false|none)$/i.test(value)) return [value]
  return [...value.matchAll(/:\/\/[^\s/:@]*:([^\s/]+)@/g)].flatMap(([, password]) => password ?? [])
}
