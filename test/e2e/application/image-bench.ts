import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect } from 'vitest'
import { startDocker } from '../../lab/docker.js'
import type { LabHost } from '../../lab/lab.js'
import type { SharedCluster } from './cluster.js'

/** A namespace and a Docker engine for one suite. Its pods are ready unless their image's /version says "broken". */
export function imageBench(cluster: () => SharedCluster, namespace: string) {
  let docker: Awaited<ReturnType<typeof startDocker>>
  let folder: string
  const kubectl = (...args: string[]) => cluster().kubectl(['--namespace', namespace, ...args])
  const env = () => ({ ...docker.env, DOCKER_CONFIG: join(folder, 'docker') })
  const sh = (script: string, input?: string) => cluster().lab.check(script, { cwd: folder, env: env(), input })

  beforeAll(async () => {
    folder = mkdtempSync(join(cluster().lab.workspace, `${namespace}-`))
    ;[docker] = await Promise.all([startDocker(cluster().lab), kubectl('create', 'namespace', namespace)])
  })
  afterAll(() => Promise.all([docker?.stop(), kubectl('delete', 'namespace', namespace, '--wait=false')]))

  return {
    ...{ kubectl, sh },
    path: (name: string) => join(folder, name),
    build(name: string, version: string) {
      mkdirSync(join(folder, 'context'), { recursive: true })
      writeFileSync(join(folder, 'context/Dockerfile'), 'FROM busybox\nCOPY version /version\n')
      writeFileSync(join(folder, 'context/version'), version)
      return sh(`docker build --quiet --tag ${name} context`)
    },
    /** Writes them to a file, and gives the keys of a spec that applies it. */
    manifests(...objects: object[]) {
      const path = join(folder, 'manifests.json')
      writeFileSync(path, objects.map((one) => JSON.stringify(one)).join('\n---\n'))
      return { kubernetes: { manifests: [path] } }
    },
    workload(kind: string, name: string, image: string, pod: object = {}) {
      const command = ['sh', '-c', 'echo "$(cat /version)"; ! grep -q broken /version && exec sleep 9999']
      const readinessProbe = { exec: { command: ['sh', '-c', '! grep -q broken /version'] }, periodSeconds: 1 }
      const containers = [{ name: 'main', image, command, readinessProbe }]
      const template = {
        metadata: { labels: { app: name } },
        spec: { terminationGracePeriodSeconds: 0, containers, ...pod },
      }
      const spec = { selector: { matchLabels: { app: name } }, template }
      return { apiVersion: 'apps/v1', kind, metadata: { name, namespace }, spec }
    },
    /** What the images of a workload's pods say that they are. */
    async versions(name: string, container = 'main') {
      const printed = await kubectl('logs', '--selector', `app=${name}`, '--container', container)
      return [...new Set(printed.split('\n'))]
    },
    async run(args: string[], spec: Record<string, unknown> = {}, { dockerConfig = '', code = 0 } = {}) {
      const options = { inventory: cluster().spec(spec), env: { ...env(), K8S_BOOTSTRAP_DOCKER_CONFIG: dockerConfig } }
      const result = await cluster().lab.cli([...args, '--kubeconfig', join(folder, 'kubeconfig')], options)
      expect(result.code, result.log).toBe(code)
      return result
    },
  }
}

/** The lines of a node's list of images that match. */
export async function imagesOn(host: LabHost, pattern: RegExp): Promise<string[]> {
  return (await host.check('ctr --namespace k8s.io images list')).split('\n').filter((line) => pattern.test(line))
}
