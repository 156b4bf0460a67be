import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { DEFAULT_HELM_VERSION } from '../../../src/downloads/artifacts.js'
import { chartYaml, job, podRunning, SHOWS_VALUES, workload, writeFiles } from '../../e2e/application/chart-files.js'
import { REGISTRY, type SharedCluster } from '../../e2e/application/cluster.js'
import { startRegistry } from '../../lab/registry.js'
import { helmBin } from '../../lab/setup/helm-site.js'

const REPOSITORY = 'raw.githubusercontent.com/charts'
const NEVER_PULLED = { image: 'shop:missing', imagePullPolicy: 'Never' }
const hook = (name: string, event: string) => ({ name, annotations: { 'helm.sh/hook': event } })

export function slowChartsTests(cluster: () => SharedCluster): void {
  describe.each([DEFAULT_HELM_VERSION, '3.19.0'])("charts, by the runner's Helm %s", (version) => {
    const namespace = `charts-${version[0]}`
    let env: Record<string, string>
    const kubectl = (...args: string[]) => cluster().kubectl(['-n', namespace, ...args])
    const helm = (script: string) =>
      cluster().lab.check(script, { env: { ...env, KUBECONFIG: cluster().kubeconfig, HELM_NAMESPACE: namespace } })
    const statuses = (name: string) => kubectl('get', 'secrets', '-l', `name=${name}`, '-o', 'jsonpath={..status}')
    const folderOf = (name: string) => `${namespace}/${name}`
    const write = (name: string, templates: object, more = {}) =>
      writeFiles(cluster().lab, folderOf(name), {
        'Chart.yaml': chartYaml(name, more),
        ...Object.fromEntries(Object.entries(templates).map(([file, content]) => [`templates/${file}.yaml`, content])),
      })
    const spec = (name: string, chart = {}, more = {}) =>
      cluster().spec({ charts: [{ name, namespace, chart: folderOf(name), ...chart }], ...more })
    const run = async (result: string, inventory: object, ...args: string[]) => {
      const ended = await cluster().lab.cli(args[0] ? args : ['deploy'], { inventory, env })
      expect(ended.outputs.result, ended.log).toBe(result)
      return ended
    }

    beforeAll(async () => {
      env = { PATH: `${await helmBin(version)}:${await cluster().lab.check('echo "$PATH"')}` }
      await cluster().kubectl(['create', 'namespace', namespace])
    })
    afterAll(() => cluster().kubectl(['delete', 'namespace', namespace, '--wait=false']))

    it('come from a repository with a login, an archive and a URL, through a bastion', async () => {
      const { lab, cp1, w1 } = cluster()
      write('library', { values: SHOWS_VALUES })
      const site = `${REPOSITORY}/${namespace}`
      await helm(`cd ${namespace}; helm package library; helm repo index .`)
      for (const file of ['index.yaml', 'library-1.0.0.tgz'])
        lab.mirror.publish(`https://${site}/${file}`, readFileSync(join(lab.workspace, namespace, file)))
      write('parent', {}, { dependencies: [{ name: 'library', version: '^1', repository: `https://${site}` }] })
      const charts = [
        { name: 'named', chart: 'library', repo: `https://ci:a-long-password@${site}`, version: '1.0.0' },
        { name: 'archive', chart: `${namespace}/library-1.0.0.tgz` },
        { name: 'url', chart: `https://${site}/library-1.0.0.tgz` },
        { name: 'parent', chart: folderOf('parent') },
      ].map((chart) => ({ ...chart, namespace }))
      const hosts = { 'control-plane': [cp1.address] }
      const inventory = cluster().spec({ charts, hosts, ssh: { bastion: w1.address } })
      expect((await run('ok', inventory)).log).toContain(`the runner's Helm ${version}`)
      expect(await helm('helm list --short')).toBe('archive\nnamed\nparent\nurl')
      expect(lab.mirror.requests().map(({ login }) => login)).toContain('ci:a-long-password')
      await helm(`cd ${namespace}; touch library/*; helm package library`)
      expect((await run('ok', inventory)).outputs.changed).toBe(false)

      const unknown = await run('failed', cluster().spec({ charts: [{ ...charts[0], version: '9' }] }))
      expect(unknown.log).toContain('Check `chart`, `repo` and `version`')
    })

    it('come from a registry that wants a login', async () => {
      const { lab } = cluster()
      const registry = await startRegistry(lab, REGISTRY)
      try {
        const [username, password] = ['ci', 'a long, secret password']
        await registry.setLogin(username, password)
        const config = JSON.stringify({ auths: { [registry.host]: { auth: btoa(`${username}:${password}`) } } })
        write('pushed', { values: SHOWS_VALUES })
        writeFiles(lab, namespace, { 'push.json': config })
        const push = `helm push pushed-1.0.0.tgz oci://${registry.host}/charts --registry-config push.json`
        await helm(`cd ${namespace}; helm package pushed; ${push}`)
        const inventory = spec('pushed', { chart: `oci://${registry.host}/charts/pushed`, version: '1.0.0' })
        expect((await run('failed', inventory, 'plan')).log).toContain('`K8S_BOOTSTRAP_DOCKER_CONFIG`')
        const given = await lab.cli(['plan'], { inventory, env: { ...env, K8S_BOOTSTRAP_DOCKER_CONFIG: config } })
        expect(given.log).toContain('would change - install pushed')
      } finally {
        await registry.stop()
      }
    })

    it('leave a release of somebody else alone until it is handed over, and undo a change by hand', async () => {
      write('theirs', { values: SHOWS_VALUES })
      await helm(`helm install theirs ${folderOf('theirs')} --set mine=1`)
      const { log } = await run('failed', spec('theirs'))
      expect(await statuses('theirs')).toBe('deployed')
      await helm(/`(kubectl label .*)`/.exec(log)![1])
      expect((await run('ok', spec('theirs'), 'plan')).log).toContain('would change - upgrade theirs')
      await run('ok', spec('theirs'))
      await helm(`helm upgrade theirs ${folderOf('theirs')} --set mine=2`)
      await run('ok', spec('theirs'))
      expect(await kubectl('get', 'configmap/theirs-theirs', '-o', 'jsonpath={.data.values}')).toBe('{}')
    })

    it('recover from a run that was killed, and say why a hook fails', async () => {
      const { lab } = cluster()
      write('hooked', { values: SHOWS_VALUES, hook: job(hook('migrate', 'pre-install,pre-upgrade'), 'sleep 600') })
      // As a runner that dies takes Helm with it.
      writeFiles(lab, namespace, {
        'bin/helm': `#!/bin/sh\nexec setpriv --pdeathsig KILL ${await helmBin(version)}/helm "$@"`,
      })
      await lab.check(`chmod +x ${namespace}/bin/helm`)
      const PATH = `${lab.workspace}/${namespace}/bin:${env.PATH}`
      const killed = lab.startCli(['deploy'], { inventory: spec('hooked'), env: { PATH } })
      await kubectl('wait', 'job/migrate', '--for=create', '--timeout=200s').finally(() => killed.kill('SIGKILL'))
      await killed.done
      expect(await statuses('hooked')).toBe('pending-install')
      write('hooked', { hook: job(hook('migrate', 'pre-install,pre-upgrade'), 'true') })
      await run('ok', spec('hooked'))
      expect(await statuses('hooked')).toBe('deployed')

      write('hooked', { hook: job(hook('migrate', 'pre-upgrade'), 'echo no such table; exit 1') })
      expect((await run('rolled-back', spec('hooked'))).log).toContain('no such table')
      write('hooked', { hook: job(hook('migrate', 'pre-upgrade'), 'true', NEVER_PULLED) })
      expect((await run('rolled-back', spec('hooked'))).log).toContain('has an image that is not on its node')
    })

    it('roll a StatefulSet back, and keep a bound claim from a failed upgrade or install', async () => {
      const volume = (name: string) => ({
        ...{ apiVersion: 'v1', kind: 'PersistentVolume', metadata: { name } },
        spec: { accessModes: ['ReadWriteOnce'], capacity: { storage: '1Mi' }, hostPath: { path: `/tmp/${name}` } },
      })
      const claim = (name: string, volumeName = `${namespace}-${name}`) => ({
        ...{ apiVersion: 'v1', kind: 'PersistentVolumeClaim', metadata: { name } },
        spec: {
          accessModes: ['ReadWriteOnce'],
          resources: { requests: { storage: '1Mi' } },
          volumeName,
          storageClassName: '',
        },
      })
      const volumes = JSON.stringify({
        apiVersion: 'v1',
        kind: 'List',
        items: ['added', 'first'].map((name) => volume(`${namespace}-${name}`)),
      })
      await cluster().kubectl(['apply', '-f', '-'], volumes)
      try {
        write('db', { db: workload('StatefulSet', 'db', podRunning('sleep 600')) })
        await run('ok', spec('db'))
        write('db', { db: workload('StatefulSet', 'db', podRunning('sleep 600', NEVER_PULLED)), claim: claim('added') })
        await run('rolled-back', spec('db'))
        expect(await kubectl('get', 'statefulset/db', '-o', 'jsonpath={.status.availableReplicas}')).toBe('1')

        const web = workload('Deployment', 'web', podRunning('sleep 600', NEVER_PULLED))
        write('first', { web, bound: claim('first'), unbound: claim('unbound') })
        await run('rolled-back', spec('first'))
        expect([await statuses('first'), await kubectl('get', 'deployments', '-o', 'name')]).toEqual(['', ''])
        await kubectl('wait', 'pvc/unbound', '--for=delete')
        expect(await kubectl('get', 'pvc', '-o', 'jsonpath={..metadata.name} {..deletionTimestamp}')).toBe(
          'added first',
        )
      } finally {
        await cluster().kubectl(['delete', '--wait=false', '-f', '-'], volumes)
      }
    })

    it.runIf(version === DEFAULT_HELM_VERSION)(
      'give up on a pod that keeps crashing, and take away their namespace',
      async () => {
        write('crash', { web: workload('DaemonSet', 'web', podRunning('echo the database is gone; exit 2')) })
        const { log } = await run('rolled-back', spec('crash', { namespace: 'charts-new' }))
        for (const part of ['keeps crashing', 'before its last restart', 'the database is gone', 'BackOff'])
          expect(log).toContain(part)
        await cluster().kubectl(['wait', 'namespace/charts-new', '--for=delete', '--timeout=2m'])
      },
    )
  })
}
