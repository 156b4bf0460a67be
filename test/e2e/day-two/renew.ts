import { X509Certificate } from 'node:crypto'
import { expect } from 'vitest'
import type { Lab, LabHost } from '../../lab/lab.js'

export const DAY_MS = 86_400_000
export const daysLeft = ({ validTo }: X509Certificate) => Math.round((Date.parse(validTo) - Date.now()) / DAY_MS)

/** What a port of the host presents, also if it then wants a client's certificate. */
export async function presented(host: LabHost, port: number): Promise<X509Certificate> {
  return new X509Certificate((await host.exec(`openssl s_client -connect ${host.address}:${port} </dev/null`)).stdout)
}

/** What is renewed in a running control plane: the certificates of the API and etcd, and the processes that hold one. */
export async function inUse(host: LabHost, ports = [6443, 2379, 2380]) {
  const certificates = await Promise.all(ports.map((port) => presented(host, port)))
  const pids = await host.check(
    'for name in kube-apiserver kube-controller kube-scheduler; do grep -lx $name /proc/[0-9]*/comm 2>/dev/null || :; done',
  )
  return { certificates, processes: pids.split('\n') }
}

export async function expectRenewed(host: LabHost, before: Awaited<ReturnType<typeof inUse>>, days = 365) {
  const { certificates, processes } = await inUse(host)
  for (const [index, now] of certificates.entries()) {
    const old = before.certificates[index]!
    expect(now.publicKey.equals(old.publicKey), `the key of ${now.subject} on ${host.name}`).toBe(false)
    expect([now.subject, now.subjectAltName, daysLeft(now)]).toEqual([old.subject, old.subjectAltName, days])
  }
  expect(processes.filter((one) => !before.processes.includes(one))).toHaveLength(3)
}

/** Renews one control plane of a running cluster with stacked etcd. */
export async function expectRenewal(lab: Lab, inventory: object, host: LabHost, days?: number): Promise<void> {
  const before = await inUse(host)
  const { code, log, outputs } = await lab.cli(['renew', '--limit', host.address], { inventory })
  expect([code, outputs.changed], log).toEqual([0, true])
  await expectRenewed(host, before, days)
  expect(await lab.kubectl(outputs.kubeconfig, ['get', '--raw', '/readyz'])).toBe('ok')
}
