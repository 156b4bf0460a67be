import { describe, expect, it, onTestFinished } from 'vitest'
import { startRegistry } from '../../lab/registry.js'
import { REGISTRY, type SharedCluster } from './cluster.js'
import { imageBench, imagesOn } from './image-bench.js'

export function imagesTests(cluster: () => SharedCluster) {
  describe('images', () => {
    const bench = imageBench(cluster, 'images')

    it("go from the runner's Docker to the workers, once, and restart what uses them when they change", async () => {
      const { cp1, w1, w2 } = cluster()
      const initContainers = [{ name: 'first', image: 'docker.io/library/till:ci', command: ['cat', '/version'] }]
      const spec = bench.manifests(
        bench.workload('Deployment', 'till', 'till:ci'),
        bench.workload('StatefulSet', 'ledger', 'base:ci', { initContainers }),
      )
      await bench.build('base:ci', 'base')
      await bench.build('till:ci', 'one')
      await bench.sh('docker save base:ci | gzip --fast >base.tgz')
      const deploy = () => bench.run(['deploy', '--images', `till:ci\n${bench.path('base.tgz')}`], spec)

      await deploy()
      const [onCp1, ...onWorkers] = await Promise.all([cp1, w1, w2].map((host) => imagesOn(host, /till:ci.*pinned/)))
      expect([onCp1.length, onWorkers.flat().length]).toEqual([0, 2])
      expect(await bench.versions('till')).toEqual(['one'])
      expect((await deploy()).outputs.changed).toBe(false)

      await bench.build('till:ci', 'two')
      expect((await deploy()).log).toContain('restart Deployment images/till, StatefulSet images/ledger')
      expect([await bench.versions('till'), await bench.versions('ledger', 'first')]).toEqual([['two'], ['two']])
    })

    it('come from a registry that wants a password, with docker-config', async () => {
      const { lab, w1 } = cluster()
      const registry = await startRegistry(lab, REGISTRY)
      onTestFinished(registry.stop)
      const [image, password] = [`${registry.host}/team/private:1`, 'a "long" pass:word']
      await registry.setLogin('ci', password)
      await bench.build(image, 'private')
      await bench.sh(`docker login --username ci --password-stdin ${registry.host} && docker push ${image}`, password)
      expect((await w1.exec(`ctr --namespace k8s.io images pull ${image}`)).stderr).toContain(
        'no basic auth credentials',
      )

      const spec = bench.manifests(bench.workload('Deployment', 'private', image, { nodeName: 'w1' }))
      const dockerConfig = bench.path('docker/config.json')
      const { log } = await bench.run(['deploy', '--limit', w1.address], spec, { dockerConfig })
      expect(await bench.versions('private')).toEqual(['private'])
      expect(await w1.check('stat --format %a /var/lib/kubelet/config.json')).toBe('600')
      expect(log).not.toContain(password)
    })
  })
}
