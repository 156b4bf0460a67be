import { existsSync } from 'node:fs'
import { BadInput } from '../../../core/bad-input.js'
import type { Findings } from '../../findings.js'
import type { Reading } from '../../source-text.js'
import { Tagged } from '../../yaml-data.js'
import type { Variables } from '../graph.js'
import type { AnsibleConfig, ConfigValue } from './config.js'
import { readPasswordFile } from './password-file.js'

const PARAMIKO_SETTINGS = [
  ...(['paramikoUser', 'paramikoPort', 'paramikoKeyFile'] as const),
  ...(['paramikoProxy', 'paramikoHostKeyChecking', 'paramikoAddsHostKeys'] as const),
]

/**
 * The login settings, as variables that any of the inventory's replaces: so each has the weakest of its names. What the
 * run was told itself, by an input or in the spec's `ssh`, is left out.
 */
export function readLoginDefaults(config: AnsibleConfig, { findings, given = {} }: Reading): Variables {
  const variables: Variables = new Map()
  const set = (name: string, found: ConfigValue<string | boolean> | undefined): void => {
    if (found) variables.set(name, { ...found.place, value: new Tagged('!unsafe', String(found.value)) })
  }
  const inSpec = (key: string): boolean => given.sshKeys?.includes(key) ?? false

  if (!inSpec('user')) set('ansible_user', config.word('user'))
  if (!inSpec('port')) set('ansible_port', config.word('port'))
  set('ansible_private_key_file', readKeyFile(config, findings))
  set('ansible_connection', readTransport(config, findings))
  set('ansible_host_key_checking', config.flag('hostKeyChecking'))
  set('ansible_ssh_timeout', config.word('timeout'))
  set('ansible_ssh_executable', config.text('sshExecutable'))
  set('ansible_ssh_pkcs11_provider', config.text('pkcs11Provider'))
  for (const [name, found] of Object.entries({
    ansible_ssh_args: config.text('sshArgs'),
    ansible_ssh_common_args: config.text('sshCommonArgs'),
    ansible_ssh_extra_args: config.text('sshExtraArgs'),
  })) {
    if (found && inSpec('bastion') && /proxy(jump|command)|(^|\s)-J/i.test(found.value))
      findings.warn(found.place, "Skipped: it names a jump host, and so does the spec's ssh.bastion.")
    else set(name, found)
  }
  set('ansible_become_method', config.word('becomeMethod'))
  set('ansible_become_user', config.word('becomeUser'))
  set('ansible_become_exe', config.text('becomeExe'))
  set('ansible_become_flags', config.text('becomeFlags'))

  if (!given.sshPassword) {
    const password = readPassword(config, 'passwordFile', findings)
    set('ansible_password', password)
    if (!password) warnOfPrompt(config.flag('askPassword'), 'ssh-password', findings)
  }
  if (!given.sudoPassword) {
    const password = readPassword(config, 'becomePasswordFile', findings) ?? config.text('becomePassword')
    set('ansible_become_password', password)
    if (!password) warnOfPrompt(config.flag('askBecomePassword'), 'sudo-password', findings)
  }

  const [keyText, agent] = [config.text('keyText'), config.word('agent')]
  if (keyText) findings.secrets.add(keyText.value)
  if (keyText) findings.warn(keyText.place, 'Skipped: the text of a key is taken only from `ssh-private-key`.')
  if (agent && !['none', 'auto'].includes(agent.value))
    findings.warn(agent.place, 'Skipped: the agent is the one that SSH_AUTH_SOCK names.')
  return variables
}

/** A shared ansible.cfg often names a file that only its author has, and ssh then goes on with its other keys. */
function readKeyFile(config: AnsibleConfig, findings: Findings): ConfigValue | undefined {
  const found = config.path('keyFile')
  if (!found || existsSync(found.value)) return found
  findings.warn(found.place, `Skipped: ${found.value} does not exist.`)
  return undefined
}

/** Undefined for SSH, which needs no saying. */
function readTransport(config: AnsibleConfig, findings: Findings): ConfigValue | undefined {
  const found = config.word('transport')
  const isParamiko = found?.value.includes('paramiko')
  for (const setting of isParamiko ? PARAMIKO_SETTINGS.flatMap((name) => config.text(name) ?? []) : []) {
    findings.warn(setting.place, "Skipped: Paramiko's own settings are not read. Set it for ssh, or in the inventory.")
  }
  return isParamiko || /(^|\.)(ssh|smart)$/.test(found?.value ?? '') ? undefined : found
}

function readPassword(
  config: AnsibleConfig,
  name: 'passwordFile' | 'becomePasswordFile',
  findings: Findings,
): ConfigValue | undefined {
  const found = config.path(name)
  if (!found) return undefined
  try {
    const value = readPasswordFile(found.value, config.surroundings)
    findings.secrets.add(value)
    return { ...found, value }
  } catch (error) {
    if (!(error instanceof BadInput)) throw error
    // The hosts may need no password.
    findings.warn(found.place, `Skipped: ${error.message}`)
    return undefined
  }
}

function warnOfPrompt(found: ConfigValue<boolean> | undefined, input: string, findings: Findings): void {
  if (found?.value)
    findings.warn(found.place, `Nothing is asked for at a prompt. If hosts need the password, set ${input}.`)
}
