import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest'
import { approverScript } from '../../../src/features/addons/metrics/approver.js'
import { lines, sh } from '../../../src/remote/sh.js'
import type { LabHost } from '../../lab/lab.js'
import type { SharedCluster } from './cluster.js'

export const PATIENTLY = { timeout: 120_000, interval: 300 }
const CONFIG = '/var/lib/kubelet/config.yaml'

/** Fails unless the kubelet's port has a certificate of the cluster's CA for the host's address. Gives its serial. */
export function servedCertificate(host: LabHost): Promise<string> {
  return host.check(`
    openssl s_client -connect ${host.address}:10250 -CAfile /etc/kubernetes/pki/ca.crt -verify_return_error \
      -verify_ip ${host.address} </dev/null >/run/served 2>/dev/null
    openssl x509 -noout -serial </run/served`)
}

/** Makes requests in w1's name that are not its due, and then one that is. The approver takes them in that order. */
export async function expectForgeriesToWait({ cp1, w1, w2, kubectl }: SharedCluster): Promise<void> {
  const ask = async (name: string, names: string, [host, login] = [w1, 'kubelet'] as [LabHost, string]) => {
    const request =
      await w1.check(`openssl req -new -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout /dev/null \
      -subj /O=system:nodes/CN=system:node:w1 -addext subjectAltName=${names} | base64 -w 0`)
    const spec = { request, signerName: 'kubernetes.io/kubelet-serving', usages: ['digital signature', 'server auth'] }
    const metadata = { name, labels: { test: 'approver' } }
    const object = JSON.stringify({
      apiVersion: 'certificates.k8s.io/v1',
      kind: 'CertificateSigningRequest',
      metadata,
      spec,
    })
    await host.check(
      sh`printf %s ${object} | kubectl --kubeconfig /etc/kubernetes/${login}.conf create --validate=false -f -`.text,
    )
  }
  await ask('from-another', `DNS:w1,IP:${w1.address}`, [cp1, 'admin'])
  await ask('for-the-api', 'DNS:w1,DNS:kubernetes.default.svc')
  await ask('with-another', `DNS:w1,IP:${w2.address}`)
  await ask('x\nfor-the-api', 'DNS:w1')
  await ask('z-honest', `DNS:w1,IP:${w1.address}`)
  const signed = async () => {
    const { items } = JSON.parse(await kubectl(['get', 'csr', '-l', 'test=approver', '-o', 'json']))
    return items.flatMap(({ metadata, status }) =>
      status.conditions ? [[metadata.name, 'certificate' in status]] : [],
    )
  }
  try {
    await expect.poll(signed, PATIENTLY).toEqual([['z-honest', true]])
  } finally {
    await kubectl(['delete', 'csr', '-l', 'test=approver', '--wait=false'])
  }
}

/** The approver alone, as `up` cannot add `metrics` without an image that has no package. */
export function approverTests(cluster: () => SharedCluster): void {
  describe("the approver of the kubelets' certificates", () => {
    beforeAll(async () => {
      const kube = sh`kube() { kubectl --kubeconfig /etc/kubernetes/admin.conf --cache-dir /run/approver.cache "$@"; }`
      const start = sh`printf %s ${lines(kube, approverScript).text} >/run/approver
        systemd-run --collect --unit approver sh /run/approver`
      await cluster().cp1.check(start.text)
    })
    afterAll(async () => {
      await cluster().w2.check(`sed -i /^serverTLSBootstrap:/d ${CONFIG}; systemctl restart kubelet
        rm -f /var/lib/kubelet/pki/kubelet-server-*`)
      await cluster().cp1.check('systemctl stop approver')
      await vi.waitFor(() => cluster().kubectl(['get', '--raw', '/api/v1/nodes/w2/proxy/healthz']), PATIENTLY)
    })

    it("approves a kubelet's request", async () => {
      const { w2 } = cluster()
      await expect(servedCertificate(w2)).rejects.toThrow()
      await w2.check(`echo 'serverTLSBootstrap: true' >>${CONFIG}; systemctl restart kubelet`)
      await expect.poll(() => servedCertificate(w2), PATIENTLY).toMatch(/^serial=/)
    })

    it('leaves forged requests pending', () => expectForgeriesToWait(cluster()))
  })
}
