import { mkdirSync } from 'node:fs'
import { dirname } from 'node:path'
import { stringify } from 'yaml'
import { checkKubeconfigPath, followLinks, replaceFile, textIn } from '../../cluster/kubeconfig/file.js'
import { parseKubeconfig, SERVER_NAME } from '../../cluster/kubeconfig/merge.js'
import { BadInput } from '../../core/bad-input.js'

const HEADER = '# k8s-bootstrap grant 1\n'

/** The file is for giving away, so it is never merged, and replaces nothing but another of its kind. */
export function checkGrantPath(path: string): void {
  checkKubeconfigPath(path)
  const text = textIn(path)
  if (!text.trim() || (text.startsWith(HEADER) && !parseKubeconfig(text, path).hasIn(['users', 1]))) return
  const message = `${path} holds other credentials, which must be neither given away nor lost.`
  throw new BadInput({ key: '--kubeconfig', message, fix: 'Name a new file.' })
}

interface GrantFile {
  /** Of its three entries, which can so stand beside any others in a KUBECONFIG list. */
  name: string
  server: string
  caData: string
  token: string
  namespace?: string
}

export function writeGrantFile(path: string, { name, server, caData, token, namespace }: GrantFile): void {
  const cluster = { server, 'certificate-authority-data': caData, 'tls-server-name': SERVER_NAME }
  const config = {
    ...{ apiVersion: 'v1', kind: 'Config', 'current-context': name },
    clusters: [{ name, cluster }],
    users: [{ name, user: { token } }],
    contexts: [{ name, context: { cluster: name, user: name, namespace } }],
  }
  checkGrantPath(path)
  const target = followLinks(path)
  mkdirSync(dirname(target), { recursive: true, mode: 0o700 })
  // kubectl reads YAML 1.1, where a namespace such as `no` needs quotes.
  replaceFile(target, HEADER + stringify(config, { version: '1.1', lineWidth: 0 }))
}
