import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import ssh2, { type ParsedKey } from 'ssh2'
import { generateKeyPair } from '../../remote/private-key.js'
import type { WorkflowStep } from '../provider.js'

/**
 * The key of a cluster that ends with its job. It lies in the folder of the step that made it, where the
 * job's later steps find it and the post step deletes it.
 */
export function keyForTheJob(
  step: WorkflowStep,
  clusterName: string,
  mayMake: boolean,
): { privateKey: string; isNew: boolean } | undefined {
  const fileName = `${clusterName}.key`
  const earlier = step
    .jobFolders()
    .map((each) => join(each, fileName))
    .find((path) => existsSync(path))
  if (!earlier && !mayMake) return undefined
  const privateKey = earlier ? readFileSync(earlier, 'utf8') : generateKeyPair().privateKey
  if (!earlier) writeFileSync(join(step.folder, fileName), privateKey, { mode: 0o600 })
  return { privateKey, isNew: !earlier }
}

/** As a line of authorized_keys: of the private key, or else of the agent's first. */
export async function publicHalfOf(
  privateKey: string | undefined,
  agentSocket: string | undefined,
): Promise<string | undefined> {
  const key = privateKey ? (ssh2.utils.parseKey(privateKey) as ParsedKey) : await firstKeyOf(agentSocket)
  return key && `${key.type} ${key.getPublicSSH().toString('base64')}`
}

function firstKeyOf(agentSocket: string | undefined): Promise<ParsedKey | undefined> {
  return new Promise((resolve) => {
    if (!agentSocket) resolve(undefined)
    else ssh2.createAgent(agentSocket).getIdentities((_, keys) => resolve(keys?.[0] as ParsedKey | undefined))
  })
}
