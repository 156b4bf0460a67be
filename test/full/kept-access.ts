import { copyFileSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { parse } from 'yaml'
import type { LabHost } from '../lab/host.js'
import type { Lab } from '../lab/lab.js'

const fileIn = (lab: Lab) => join(lab.workspace, crypto.randomUUID())

function write(lab: Lab, text: string): string {
  const path = fileIn(lab)
  writeFileSync(path, text)
  return path
}

/** A copy, as a user would store it. */
export function keepCopy(lab: Lab, kubeconfig: string): string {
  const path = fileIn(lab)
  copyFileSync(kubeconfig, path)
  return path
}

/** Asserts that each kubeconfig is an admin's: as it is, and with these control planes as its server. */
export async function expectAdmins(lab: Lab, kubeconfigs: string[], addresses: string[] = []): Promise<void> {
  for (const kubeconfig of kubeconfigs) {
    // With --server, kubectl forgets the kubeconfig's server name.
    const at = (address: string) => ['--server', `https://${address}:6443`, '--tls-server-name', 'kubernetes']
    for (const server of [[], ...addresses.map(at)])
      expect(await lab.kubectl(kubeconfig, [...server, 'auth', 'can-i', '*', '*', '-A'])).toBe('yes')
  }
}

/** By name, the configuration with which curl logs in. */
export type Logins = Record<string, string>

const asClient = (lab: Lab, pem: string) => `cert = ${write(lab, pem)}`
export const asBearer = (token: string) => `header = "Authorization: Bearer ${token}"`

/** What the machines of a cluster and its pods log in with. */
export async function loginsOf(lab: Lab, kubeconfig: string, plane: LabHost, worker: LabHost): Promise<Logins> {
  const inConf = async (name: string) => {
    const { user } = parse(await plane.check(`cat /etc/kubernetes/${name}.conf`)).users[0]
    return asClient(lab, atob(user['client-certificate-data']) + atob(user['client-key-data']))
  }
  const kubelet = await worker.check('cat /var/lib/kubelet/pki/kubelet-client-current.pem')
  // Anyone who connects is shown these.
  const served = await plane.check('cat /etc/kubernetes/pki/kept-server.crt 2>/dev/null || :')
  const root = atob(parse(readFileSync(kubeconfig, 'utf8')).clusters[0].cluster['certificate-authority-data'])
  return {
    kubelet: asClient(lab, kubelet),
    'kubelet, with the chain to the kept CA': asClient(lab, `${kubelet}\n${served}\n${root}`),
    'controller manager': await inConf('controller-manager'),
    scheduler: await inConf('scheduler'),
    'super admin': await inConf('super-admin'),
    'service account': asBearer(await lab.kubectl(kubeconfig, ['create', 'token', 'default'])),
  }
}

/** Asserts the status that each login gets, under the name that kubeconfigs ask for and under the bare address. */
export async function expectStatus(lab: Lab, address: string, logins: Logins, status: number): Promise<void> {
  for (const [name, input] of Object.entries(logins)) {
    for (const server of ['kubernetes', address]) {
      const curl = ['curl', '-sSk', '-K', '-', '-o', '/dev/null', '-w', '%{http_code}', '--connect-to', `::${address}:`]
      const { stdout, stderr } = await lab.run([...curl, `https://${server}:6443/api`], { input })
      expect.soft(Number(stdout), `${name} at ${server} ${stderr}`).toBe(status)
    }
  }
}
