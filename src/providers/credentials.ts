import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { BadInput } from '../core/bad-input.js'
import { decodeText, firstUnreadableLine, UNREADABLE_LINE } from '../core/decode-text.js'
import { asFailure } from '../core/failure.js'
import { resolvePath } from '../inventory/source-text.js'
import type { Credentials } from '../remote/connector.js'
import type { SshLogin } from '../remote/host.js'
import { KnownHosts } from '../remote/known-hosts.js'
import { withoutInputs } from '../remote/openssh/program.js'
import type { RefusalNotes } from '../remote/password.js'
import { isForOpenSshOnly, isPublicKey, readPrivateKey, readSecurityKey } from '../remote/private-key.js'
import type { UserCertificate } from '../remote/ssh-login.js'
import type { LoginInputs, ProviderRequest, WorkflowStep } from './provider.js'

const MOST_BYTES = 32 * 1024 * 1024
const DEFAULT_KEYS = ['id_ed25519', 'id_ecdsa', 'id_rsa', 'id_ed25519_sk', 'id_ecdsa_sk']
/** What is around these is comment. */
const PRIVATE_KEY = /-BEGIN [^]*-END /g
const KNOWN_HOST = /^[ \t]*(@\S+[ \t]+)?[^#\s]\S*([ \t]+\S+){0,2}/gm

/** Reads the keys and known hosts for these logins. What the user leaves out comes from where ssh would look. */
export function readCredentials(
  login: LoginInputs,
  logins: readonly SshLogin[],
  { env, log, workflowStep }: Pick<ProviderRequest, 'env' | 'log' | 'workflowStep'>,
): Credentials {
  const sshDir = join(env.HOME || homedir(), '.ssh')
  const { sshPrivateKey, sshPassphrase } = login
  const filesByKey = new Map<string, string>()
  const certificates = new Map<string, UserCertificate>()
  const keyOf = (text: string, source: string, file: string | undefined): string => {
    const key = readSecurityKey(text) ?? readPrivateKey(readable(text, PRIVATE_KEY, source), sshPassphrase, source)
    if (!file) return key
    filesByKey.set(key, resolve(file))
    const beside = resolve(`${file}-cert.pub`)
    for (const text of usableOrNone(() => readText(beside, source))) certificates.set(key, { file: beside, text })
    return key
  }
  const keyIn = (path: string): string => {
    const text = readText(path, 'private key file')
    if (!env.SSH_AUTH_SOCK || !isPublicKey(text)) return keyOf(text, path, path)
    filesByKey.set(text, resolve(path))
    return text
  }
  const keys = sshPrivateKey
    ? [keyOf(sshPrivateKey, 'ssh-private-key', login.sshKeyFile)]
    : DEFAULT_KEYS.flatMap((name) => usableOrNone(() => keyIn(join(sshDir, name))))

  const keysByFile = new Map<string, string>()
  const unusable = new Set<string>()
  for (const { keyFile, password } of logins.flatMap(withBastions)) {
    if (!keyFile || keysByFile.has(keyFile) || unusable.has(keyFile)) continue
    // An inventory often names a file on its author's machine, which a key given to the run stands in for.
    const hasOther = sshPrivateKey || env.SSH_AUTH_SOCK || password
    if (hasOther && !existsSync(keyFile)) continue
    try {
      keysByFile.set(keyFile, keyIn(keyFile))
    } catch (thrown) {
      // ssh also goes on after a key that is locked, or that a repository keeps encrypted.
      if (!hasOther || !(thrown instanceof BadInput)) throw thrown
      unusable.add(keyFile)
      log.info(`${keyFile} is passed over. ${thrown.problems[0]?.message}`)
    }
  }
  for (const key of [...keys, ...keysByFile.values()]) if (!isPublicKey(key)) log.mask(key)

  return {
    privateKeys: keys.filter((key) => !isForOpenSshOnly(key)),
    securityKeys: keys.filter(isForOpenSshOnly),
    defaultKeys: sshPrivateKey ? [] : keys,
    keysByFile,
    filesByKey,
    certificates,
    passphrase: sshPassphrase,
    agentSocket: env.SSH_AUTH_SOCK || undefined,
    knownHosts: new KnownHosts(knownHostsText(login, env, sshDir)),
    readKnownHosts: login.knownHosts ? undefined : readKnownHosts,
    env: withoutInputs(env),
    refusalNotes: workflowStep && refusalNotesOf(workflowStep),
    sudoPassword: login.sudoPassword,
  }
}

/** Empty if it cannot be read, as for ssh. */
export const readKnownHosts = (path: string): string => usableOrNone(() => readText(path, 'known-hosts')).join('')

/** A later step, such as one for the diagnostics, must not try a wrong password again. */
function refusalNotesOf(step: WorkflowStep): RefusalNotes {
  const name = (id: string): string => `refused-${id}`
  return {
    has: (id) => step.jobFolders().some((folder) => existsSync(join(folder, name(id)))),
    add: (id) => void (existsSync(step.folder) && writeFileSync(join(step.folder, name(id)), '')),
  }
}

function withBastions(login: SshLogin): SshLogin[] {
  return [login, ...(login.bastion ? withBastions(login.bastion) : [])]
}

function knownHostsText({ knownHosts, workspace }: LoginInputs, env: NodeJS.ProcessEnv, sshDir: string): string {
  if (!knownHosts) {
    const defaults = [join(sshDir, 'known_hosts'), '/etc/ssh/ssh_known_hosts']
    return defaults.map(readKnownHosts).join('\n')
  }
  const file = /\n|\sAAAA/.test(knownHosts.trim()) ? undefined : knownHosts.trim()
  const text = file ? readText(resolvePath(file, workspace, env), 'known-hosts') : knownHosts
  // A line that is passed over may be the one that pins or revokes a key.
  return readable(text, KNOWN_HOST, file ?? 'known-hosts')
}

function readable(text: string, values: RegExp, file: string): string {
  const line = firstUnreadableLine(text, values)
  if (line) throw new BadInput({ file, line, ...UNREADABLE_LINE })
  return text
}

function readText(path: string, key: string): string {
  try {
    if (statSync(path).size > MOST_BYTES) throw new Error('it is over 32 MiB')
    const text = decodeText(readFileSync(path))
    if (text.includes('\0')) throw new Error('it is not text, or is UTF-16 with no byte-order mark')
    return text
  } catch (thrown) {
    throw new BadInput({
      key,
      message: `${path} cannot be read (${asFailure(thrown).message}).`,
      fix: 'Check the path, and that the file is saved as UTF-8.',
    })
  }
}

/** A file that the user did not name is no mistake of theirs if it is missing or locked. */
function usableOrNone(read: () => string): string[] {
  try {
    return [read()]
  } catch (thrown) {
    if (thrown instanceof BadInput) return []
    throw thrown
  }
}
