import { randomBytes } from 'node:crypto'
import { mkdtempSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { until } from '../../lab/lab.js'
import { findSecrets } from '../../lab/secret-search.js'
import type { SharedCluster } from './cluster.js'

/** The text of each file, by its path in the folder. */
export function filesIn(folder: string): Record<string, string> {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' })
  const files = paths.filter((path) => statSync(join(folder, path)).isFile())
  return Object.fromEntries(files.map((path) => [path, readFileSync(join(folder, path), 'utf8')]))
}

/** A pod that prints its secrets and crashes once, one that floods its log, and one that fits no node. */
export async function startTroubledPods({ kubectl }: SharedCluster, namespace: string): Promise<string[]> {
  const secrets = Array.from({ length: 4 }, () => `v${randomBytes(8).toString('hex')}`)
  const [variable, file, unused, literal] = secrets
  const pod = (name: string, script: string, container = {}, spec = {}) => ({
    ...{ apiVersion: 'v1', kind: 'Pod', metadata: { name, namespace } },
    spec: {
      ...{ terminationGracePeriodSeconds: 0, ...spec },
      containers: [
        {
          name: 'app',
          image: 'busybox:latest',
          imagePullPolicy: 'IfNotPresent',
          command: ['sh', '-c', script],
          ...container,
        },
      ],
    },
  })
  // The runtime splits a line after 16384 bytes.
  const leak =
    'mkdir /runs/first || sleep 999; echo "said $LOGIN $(cat /in/file)"; printf "%16376s%s\\n" split "$LOGIN"; echo "last $LOGIN" >/dev/termination-log; exit 3'
  const env = [
    { name: 'LOGIN', valueFrom: { secretKeyRef: { name: 'own', key: 'variable' } } },
    { name: 'PLAIN', value: literal },
  ]
  const items = [
    { apiVersion: 'v1', kind: 'Namespace', metadata: { name: namespace } },
    { apiVersion: 'v1', kind: 'ServiceAccount', metadata: { name: 'default', namespace } },
    { apiVersion: 'v1', kind: 'Secret', metadata: { name: 'own', namespace }, stringData: { variable, file, unused } },
    pod(
      'crash',
      leak,
      {
        env,
        readinessProbe: { tcpSocket: { port: 1 } },
        volumeMounts: ['in', 'runs'].map((name) => ({ name, mountPath: `/${name}` })),
      },
      {
        volumes: [
          { name: 'runs', emptyDir: {} },
          { name: 'in', secret: { secretName: 'own', items: [{ key: 'file', path: 'file' }] } },
        ],
      },
    ),
    pod('flood', 'yes "$(printf %999s .)" | head -n 3000; echo the end; sleep 999'),
    pod('unplaced', 'true', {}, { nodeSelector: { no: 'such' } }),
  ]
  const apply = () => kubectl(['apply', '-f', '-'], JSON.stringify({ apiVersion: 'v1', kind: 'List', items }))
  // The controller may make the account just as we do.
  await apply().catch(apply)
  await until('the pod to have restarted', async () => {
    const state = await kubectl([
      '-n',
      namespace,
      'get',
      'pod',
      'crash',
      '-o',
      'jsonpath={.status.containerStatuses[0]}',
    ])
    const { restartCount } = JSON.parse(state || '{}')
    const flood = await kubectl(['-n', namespace, 'logs', 'flood', '--tail=1']).catch(() => '')
    return restartCount > 0 && flood === 'the end'
  })
  return secrets
}

export function logsTests(cluster: () => SharedCluster): void {
  describe('the diagnostics of a cluster', () => {
    let secrets: string[]
    beforeAll(async () => void (secrets = await startTroubledPods(cluster(), 'logs')))
    afterAll(() =>
      cluster()
        .kubectl(['delete', 'namespace', 'logs', '--wait=false'])
        .then(() => {}),
    )

    it('are plain files that tell what failed, and hold no secret', async () => {
      const { lab, spec, w1 } = cluster()
      await w1.check('systemd-cat', { input: `noted ${secrets[2]}\n` })
      const { code, log, outputs } = await lab.cli(['logs', '--logs-dir', 'diagnostics'], { inventory: spec() })
      expect(code, log).toBe(0)
      const files = filesIn(outputs['logs-dir'])

      expect(files['README.txt']).toMatch(/logs\/crash +NotReady +1 +w\d +app: exited with 3 \(Error\): last \*\*\*/)
      expect(files['README.txt']).toMatch(/# Cut to their last lines\n[^]*pods\/logs\/flood\/app.log/)
      expect(files['events.txt']).toMatch(/Warning +Pod logs\/unplaced +FailedScheduling/)
      expect(files['overview.txt']).toMatch(/deployment.apps\/coredns/)
      expect(files['objects/deployments.yaml']).toContain('name: coredns')
      expect(files['pods/logs/crash/app.previous.log']).toMatch(/^\S+ said \*\*\* \*\*\*\n\S+ +split\*\*\*\n$/)
      expect(files['pods/logs/crash/pod.yaml']).toMatch(/name: PLAIN\s+value: "\*\*\*"/)
      expect(files['pods/logs/flood/app.log'].endsWith(' the end\n')).toBe(true)
      expect(files['pods/logs/flood/app.log'].length).toBeLessThan(2 ** 21)
      expect(files[`nodes/${w1.address}/journal.log`]).toContain('noted ***')
      expect(files[`nodes/${w1.address}/kubelet.log`]).toContain('kubelet[')
      expect(findSecrets([log, ...Object.values(files)], secrets)).toEqual([])
    })

    it('are in the summary once, when a later step has failed the job', async () => {
      const { lab, spec } = cluster()
      const env = { RUNNER_TEMP: mkdtempSync(join(lab.gateway.dir, 'tmp/job-')) }
      const first = await lab.action({ command: 'status', inventory: spec() }, { env })
      const second = await lab.action({ command: 'status', 'ssh-private-key': undefined }, { env })
      expect([first.code, second.code], first.log + second.log).toEqual([0, 0])

      const failed = { env: { 'INPUT_JOB-STATUS': 'failure' } }
      const { code, log, summary } = await second.post(failed)
      expect(code, log).toBe(0)
      expect(summary).toMatch(/after the job failed[^]*Unhealthy pods[^]*\| logs\/unplaced \| Pending \|/)
      expect(summary).toMatch(/Warning events[^]*\| Pod logs\/unplaced \| FailedScheduling \|/)
      expect(findSecrets([summary, log.replace(/^::add-mask::.*/gm, '')], secrets)).toEqual([])
      expect((await first.post(failed)).summary).toBe('')
    })
  })
}
