import { describe, expect, it, onTestFinished } from 'vitest'
import { REGISTRY, type SharedCluster } from '../../e2e/application/cluster.js'
import { imageBench, imagesOn } from '../../e2e/application/image-bench.js'
import { startDocker } from '../../lab/docker.js'
import { startRegistry } from '../../lab/registry.js'
import { condaTool } from '../../lab/setup/conda.js'

export const imageTools = () => Promise.all([condaTool('skopeo'), condaTool('crane')])

export function moreImagesTests(cluster: () => SharedCluster) {
  describe('loaded images', () => {
    const bench = imageBench(cluster, 'more-images')

    it('run from the archives of Docker, skopeo and crane', async () => {
      const { lab } = cluster()
      const [skopeo, crane] = await imageTools()
      const copy = `${skopeo}/skopeo --insecure-policy copy --quiet`
      const other = await startDocker(lab, { containerdStore: true })
      onTestFinished(other.stop)
      const names = ['store', 'legacy', 'oci', 'zstd', 'crane']
      for (const name of names) await bench.build(`${name}:ci`, name)
      await bench.sh(`for name in ${names.join(' ')}; do docker save $name:ci >$name.saved; done
        (export DOCKER_HOST=${other.env.DOCKER_HOST}; docker load <store.saved; docker save store:ci >store.tar)
        ${copy} docker-archive:legacy.saved docker-archive:legacy.tar:legacy:ci
        ${copy} docker-archive:oci.saved oci-archive:oci.tar:ci
        ${copy} --dest-compress-format zstd docker-archive:zstd.saved oci-archive:zstd.tar:zstd:ci
        tar -cf layer.tar -C context version
        ${crane}/crane append --base registry-1.docker.io/library/busybox --new_layer layer.tar --new_tag crane:ci --output crane.tar`)
      const images = names.map((name) => `${name === 'oci' ? 'oci:ci=' : ''}${bench.path(`${name}.tar`)}`)
      const tolerations = [{ operator: 'Exists' }]
      const spec = bench.manifests(
        ...names.slice(1).map((name) => bench.workload('Deployment', name, `${name}:ci`)),
        bench.workload('DaemonSet', 'store', 'store:ci', { tolerations }),
      )
      await bench.run(['deploy'], { ...spec, images })
      expect((await Promise.all(names.map((name) => bench.versions(name)))).flat()).toEqual(names)
      expect(await imagesOn(cluster().cp1, /:ci /)).toEqual([expect.stringContaining('library/store:ci')])
    })

    it("each of Docker's failures has its own error", async () => {
      const { lab, spec } = cluster()
      expect((await bench.run(['deploy', '--images', 'unbuilt:ci'], {}, { code: 2 })).log).toContain(
        'has no image unbuilt:ci',
      )
      const env = { DOCKER_HOST: `unix://${bench.path('stopped')}` }
      const { log } = await lab.cli(['deploy', '--images', 'unbuilt:ci'], { inventory: spec(), env })
      expect(log).toContain("Docker's daemon does not answer")
    })

    it('are rolled back, caught up with, and do not pile up', async () => {
      const { w1 } = cluster()
      const spec = bench.manifests(bench.workload('Deployment', 'cart', 'cart:ci', { nodeName: 'w1' }))
      const deploy = (more: string[] = [], code = 0) =>
        bench.run(['deploy', '--images', 'cart:ci', ...more], spec, { code })
      const idOf = async (name: string) => new RegExp(`^${await bench.sh(`docker inspect --format {{.Id}} ${name}`)}`)
      await bench.build('cart:spare', 'spare')
      await bench.build('cart:ci', 'one')
      const first = await idOf('cart:ci')
      await bench.run(['deploy', '--images', 'cart:ci,cart:spare'], spec)
      const before = await imagesOn(w1, /cart:ci.*pinned/)

      await bench.build('cart:ci', 'broken')
      expect((await deploy([], 1)).outputs.result).toBe('rolled-back')
      expect(await imagesOn(w1, /cart:ci.*pinned/)).toEqual(before)
      expect(await imagesOn(w1, await idOf('cart:ci'))).toEqual([])
      await expect.poll(() => bench.versions('cart'), { timeout: 60_000 }).toEqual(['one'])

      // As a run that died between the load and the restart leaves it.
      await bench.build('cart:ci', 'two')
      expect((await deploy(['--limit', w1.address])).log).toContain('Not restarted')
      await deploy()
      expect(await bench.versions('cart')).toEqual(['two'])

      await bench.build('cart:ci', 'three')
      await deploy()
      expect(await imagesOn(w1, first)).toEqual([])
      expect(await imagesOn(w1, /cart:spare/)).toEqual([expect.not.stringContaining('pinned')])
    })
  })

  describe('a mirror that wants a password', () => {
    const bench = imageBench(cluster, 'mirror-logins')

    it("serves the kubelet's pulls, also when the password has changed", async () => {
      const registry = await startRegistry(cluster().lab, REGISTRY)
      onTestFinished(registry.stop)
      const downloads = { registries: { 'upstream.invalid': `https://${registry.host}/cache` } }
      for (const version of ['first', 'second']) {
        const password = `the ${version} password`
        await registry.setLogin('ci', password)
        await bench.build(`${registry.host}/cache/app:${version}`, version)
        await bench.build(`${registry.host}/direct:${version}`, version)
        await bench.sh(
          `docker login --username ci --password-stdin ${registry.host}
          for name in cache/app direct; do docker push ${registry.host}/$name:${version}; done`,
          password,
        )
        const spec = bench.manifests(
          bench.workload('Deployment', 'mirrored', `upstream.invalid/app:${version}`, { nodeName: 'w1' }),
          bench.workload('Deployment', 'direct', `${registry.host}/direct:${version}`, { nodeName: 'w1' }),
        )
        const dockerConfig = bench.path('docker')
        await bench.run(['deploy', '--limit', cluster().w1.address], { ...spec, downloads }, { dockerConfig })
        expect([await bench.versions('mirrored'), await bench.versions('direct')]).toEqual([[version], [version]])
      }
    })
  })
}
