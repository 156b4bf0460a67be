import { beforeAll, describe, expect, it } from 'vitest'
import { expectForgeriesToWait, PATIENTLY, servedCertificate } from '../e2e/application/approver.js'
import type { SharedCluster } from '../e2e/application/cluster.js'
import { upWith } from './up-with.js'

/** A certificate of the cluster's CA with a twentieth of its life left, and its key. */
const AGED = `cd "$(mktemp -d)"; : >index; echo 01 >serial
printf '%s\\n' '[ca]' default_ca=it '[it]' database=index serial=serial new_certs_dir=. default_md=sha256 policy=any \
  copy_extensions=copy '[any]' commonName=supplied >config
openssl req -new -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -subj /CN=system:node:w1 \
  -addext subjectAltName=DNS:w1,IP:$address -out request
openssl ca -batch -notext -config config -in request -cert /etc/kubernetes/pki/ca.crt -keyfile /etc/kubernetes/pki/ca.key \
  -startdate $(date -ud '-19 days' +%y%m%d%H%M%SZ) -days 1
cat key; rm -r "$PWD"`

export function metricsTests(cluster: () => SharedCluster): void {
  const kubectl = (words: string, input?: string) => cluster().kubectl(words.split(' '), input)

  describe('metrics', () => {
    beforeAll(() => upWith(cluster(), ['metrics']))

    it('answers `kubectl top` as soon as `up` has added it, and verifies every peer', async () => {
      const { cp1, w1, w2 } = cluster()
      expect((await kubectl('top nodes')).match(/^\w+(?= +\d+m )/gm)).toEqual(['cp1', 'w1', 'w2'])
      for (const host of [cp1, w1, w2]) expect(await servedCertificate(host)).toMatch(/^serial=/)
      const objects = await kubectl(
        'get -n kube-system -o yaml deployment/metrics-server apiservice/v1beta1.metrics.k8s.io',
      )
      expect(objects).not.toMatch(/insecure/i)
      expect((await upWith(cluster(), ['metrics'])).changed).toBe('false')
    })

    it('lets an autoscaler scale', async () => {
      await kubectl('create namespace scaled')
      const container = {
        ...{ name: 'idle', image: 'busybox:latest', imagePullPolicy: 'IfNotPresent' },
        command: ['sh', '-c', 'trap exit TERM; head -c 4000000 /dev/zero >/dev/shm/held; sleep 9999 & wait'],
        resources: { requests: { memory: '1Mi' } },
      }
      const [metadata, labels] = [{ name: 'idle' }, { app: 'idle' }]
      const template = { metadata: { labels }, spec: { containers: [container] } }
      const deployment = { apiVersion: 'apps/v1', kind: 'Deployment' }
      const resource = { name: 'memory', target: { type: 'Utilization', averageUtilization: 5 } }
      const spec = {
        scaleTargetRef: { ...deployment, ...metadata },
        maxReplicas: 2,
        metrics: [{ type: 'Resource', resource }],
      }
      const items = [
        { ...deployment, metadata, spec: { selector: { matchLabels: labels }, template } },
        { apiVersion: 'autoscaling/v2', kind: 'HorizontalPodAutoscaler', metadata, spec },
      ]
      await kubectl('create -n scaled -f -', JSON.stringify({ apiVersion: 'v1', kind: 'List', items }))
      await expect
        .poll(() => kubectl('get -n scaled deployment/idle -o jsonpath={.spec.replicas}'), PATIENTLY)
        .toBe('2')
    })

    it('approves the renewal of a certificate that is about to expire', async () => {
      const { cp1, w1 } = cluster()
      const aged = await cp1.check(`address=${w1.address}\n${AGED}`)
      await w1.check(`echo '${aged}' >/var/lib/kubelet/pki/kubelet-server-current.pem; systemctl restart kubelet`)
      await expect.poll(() => servedCertificate(w1), PATIENTLY).toMatch(/^serial=\w{20}/)
    })

    it('leaves forged requests pending', () => expectForgeriesToWait(cluster()))

    it('outlasts the configuration that kubeadm writes in an upgrade', async () => {
      const written = await cluster().w1.check(`echo '# old' >>/var/lib/kubelet/config.yaml
        kubeadm upgrade node phase kubelet-config --patches /var/lib/k8s-bootstrap/node/patches >&2
        rm -r /etc/kubernetes/tmp; cat /var/lib/kubelet/config.yaml`)
      expect(written.match(/^(# old|serverTLSBootstrap.*)$/gm)).toEqual(['serverTLSBootstrap: true'])
    })

    it('covers a worker that joins later', async () => {
      const { lab, spec, w2 } = cluster()
      const { outputs } = await upWith(cluster(), ['metrics'])
      await upWith(cluster(), ['metrics'], ['remove', '--limit', w2.address])
      const env = { K8S_BOOTSTRAP_JOIN_DATA: outputs['join-data'] }
      const { code, log } = await lab.cli(['join'], { inventory: spec({ hosts: { workers: [w2.address] } }), env })
      expect(code, log).toBe(0)
      await expect.poll(() => kubectl('top node w2'), PATIENTLY).toMatch(/^w2 +\d+m /m)
    })

    it('works after a restore', async () => {
      const file = ['--backup-file', 'metrics.backup']
      await upWith(cluster(), ['metrics'], ['backup', ...file])
      await upWith(cluster(), ['metrics'], ['restore', ...file, '--kubeconfig', cluster().kubeconfig])
      expect((await kubectl('top nodes')).match(/ \d+m /g)).toHaveLength(3)
      await expectForgeriesToWait(cluster())
    })

    it('is taken out, and then logs, exec and the deletion of a namespace work', async () => {
      const { cp1, w1 } = cluster()
      await upWith(cluster(), [])
      expect(await kubectl('exec -n scaled deployment/idle -- echo hello')).toBe('hello')
      expect(await kubectl('logs -n kube-system -l k8s-app=kube-proxy --prefix')).toContain('kube-proxy')
      await kubectl('delete namespace scaled --timeout=120s')
      expect(await kubectl('get apiservices')).not.toContain('metrics')
      expect(await kubectl('get -n kube-system configmap/kubelet-config -o yaml')).not.toContain('serverTLSBootstrap')
      await expect(servedCertificate(w1)).rejects.toThrow()
      expect((await cp1.exec('systemctl is-active k8s-bootstrap-approver')).code).not.toBe(0)
    })
  })
}
