import { describe, expect, it } from 'vitest'
import { PATIENTLY } from '../e2e/application/approver.js'
import type { SharedCluster } from '../e2e/application/cluster.js'
import { upWith } from './up-with.js'

const VOLUMES = '/var/lib/k8s-bootstrap-volumes'

export function storageTests(cluster: () => SharedCluster): void {
  const kubectl = (words: string, object?: object) => cluster().kubectl(words.split(' '), JSON.stringify(object))
  const defaults = async () => (await kubectl('get storageclasses')).match(/^\S+(?= \(default\))/gm)

  /** Runs a script as an ordinary user in a new pod, on a claim that names no class. Gives what it printed. */
  async function onClaim(name: string, script: string): Promise<string> {
    const claim = { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Mi' } } }
    await kubectl('apply -f -', { apiVersion: 'v1', kind: 'PersistentVolumeClaim', metadata: { name }, spec: claim })
    const container = { name, image: 'busybox:latest', imagePullPolicy: 'IfNotPresent', command: ['sh', '-ec', script] }
    const spec = {
      restartPolicy: 'Never',
      nodeSelector: { 'kubernetes.io/hostname': 'w1' },
      securityContext: { runAsUser: 1000, fsGroup: 2000 },
      containers: [{ ...container, volumeMounts: [{ name, mountPath: '/data' }] }],
      volumes: [{ name, persistentVolumeClaim: { claimName: name } }],
    }
    await kubectl('create -f -', { apiVersion: 'v1', kind: 'Pod', metadata: { name }, spec })
    await expect.poll(() => kubectl(`get pod/${name} -o jsonpath={.status.phase}`), PATIENTLY).toBe('Succeeded')
    const printed = await kubectl(`logs ${name}`)
    await kubectl(`delete pod/${name}`)
    return printed
  }

  describe('storage', () => {
    it("is the default class only while the user's own is not there", async () => {
      const metadata = { name: 'own', annotations: { 'storageclass.kubernetes.io/is-default-class': 'true' } }
      await kubectl('apply -f -', {
        apiVersion: 'storage.k8s.io/v1',
        kind: 'StorageClass',
        metadata,
        provisioner: 'a.test/b',
      })
      await upWith(cluster(), ['storage'])
      expect([await defaults(), await kubectl('get pv,pvc -A -o name')]).toEqual([['own'], ''])
      await kubectl('delete storageclass/own')
      await upWith(cluster(), ['storage'])
      expect(await defaults()).toEqual(['local-path'])
      expect((await upWith(cluster(), ['storage'])).changed).toBe('false')
    })

    it("keeps a claim's data from pod to pod, for the pod's group and from the host's users", async () => {
      expect(await onClaim('notes', 'echo first >/data/note; stat -c %g /data/note')).toBe('2000')
      expect(await onClaim('notes', 'cat /data/note')).toBe('first')
      expect(await cluster().w1.check(`stat -c %a ${VOLUMES}`)).toBe('700')
    })

    it('keeps it when the add-on is taken out, and deletes it with its claim once that is back', async () => {
      await upWith(cluster(), [])
      expect([await defaults(), await onClaim('notes', 'cat /data/note')]).toEqual([null, 'first'])
      await kubectl('delete pvc/notes')
      await upWith(cluster(), ['storage'])
      await expect.poll(() => cluster().w1.check(`ls ${VOLUMES}`), PATIENTLY).toBe('')
    })

    it('loses its volumes in a rebuild, but for one that is to be retained', async () => {
      await upWith(cluster(), ['storage'])
      await Promise.all(['scratch', 'precious'].map((name) => onClaim(name, `echo ${name} >/data/note`)))
      const volume = await kubectl('get pvc/precious -o jsonpath={.spec.volumeName}')
      await kubectl(`patch pv/${volume} -p {"spec":{"persistentVolumeReclaimPolicy":"Retain"}}`)
      const { log } = await upWith(cluster(), ['storage', 'metrics'], ['rebuild', '--kubeconfig', cluster().kubeconfig])
      expect(log).toContain(`Kept the data of 1 volume(s) in ${VOLUMES}`)
      expect(await cluster().w1.check(`cat ${VOLUMES}/*/note; rm -r ${VOLUMES}`)).toBe('precious')
      expect((await kubectl('top nodes')).match(/ \d+m /g)).toHaveLength(3)
    })
  })
}
