import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import ssh2, { type ParsedKey } from 'ssh2'
import { generateKeyPair } from '../../remote/private-key.js'

/**
 * The key of a cluster that ends with its job. It lies beside the kubeconfig of the step that made it, where the
 * job's later steps find it and the post step deletes it.
 */
export function keyForTheJob(
  { request, front }: Job,
  clusterName: string,
  mayMake: boolean,
): { privateKey: string; isNew: boolean } | undefined {
  const ownFolder = dirname(request.kubeconfigPath)
  const fileName = `${clusterName}.key`
  const steps = readdirSync(dirname(ownFolder)).filter((name) => name.startsWith('k8s-bootstrap-'))
  const earlier = steps.map((name) => join(dirname(ownFolder), name, fileName)).find((path) => existsSync(path))
  if (!earlier && !mayMake) return undefined
  const privateKey = earlier ? readFileSync(earlier, 'utf8') : generateKeyPair().privateKey
  front.log.mask(privateKey)
  if (!earlier) writeFileSync(join(ownFolder, fileName), privateKey, { mode: 0o600 })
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
