import { describe, expect, it, onTestFinished } from 'vitest'
import type { SharedCluster } from '../../e2e/application/cluster.js'
import { filesIn, startTroubledPods } from '../../e2e/application/logs.js'
import { findSecrets } from '../../lab/secret-search.js'

export function slowLogsTests(cluster: () => SharedCluster): void {
  describe('the diagnostics of a broken cluster', () => {
    it("have the pods' logs, less their Secrets, while the API server hangs", async () => {
      const { lab, spec, kubectl, cp1 } = cluster()
      onTestFinished(async () => void (await kubectl(['delete', 'namespace', 'broken', '--wait=false'])))
      const secrets = await startTroubledPods(cluster(), 'broken')
      const rule = 'OUTPUT -o lo -d 127.0.0.1 -p tcp --dport 6443 -j DROP'
      await cp1.check(`iptables -I ${rule}`)
      onTestFinished(async () => void (await cp1.check(`iptables -D ${rule}`)))

      const args = ['logs', '--logs-dir', 'broken', '--timeout-minutes', '1.5']
      const { code, log, outputs } = await lab.cli(args, { inventory: spec() })
      expect(code, log).toBe(0)
      const files = filesIn(outputs['logs-dir'])
      expect(files['README.txt']).toContain('as no API server gave them')
      expect(files['pods/broken/crash/app.previous.log']).toMatch(/^\S+ said \*\*\* \*\*\*\n\S+ +split\*\*\*\n$/)
      expect(files['pods/kube-system/kube-apiserver-cp1/kube-apiserver.log']).toContain('Serving securely')
      expect(findSecrets([log, ...Object.values(files)], secrets)).toEqual([])
    })
  })
}
