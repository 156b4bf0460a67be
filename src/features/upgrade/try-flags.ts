import { NODE } from '../../cluster/cluster.js'
import { listImages } from '../../cluster/list-images.js'
import { Failure } from '../../core/failure.js'
import { done, type Step } from '../../engine/step.js'
import { CTR } from '../../host/clients.js'
import { valueAt } from '../../inventory/kubeadm-documents.js'
import { sh } from '../../remote/sh.js'
import type { Upgrading } from './plan.js'

const SECTIONS = {
  'kube-apiserver': 'apiServer',
  'kube-controller-manager': 'controllerManager',
  'kube-scheduler': 'scheduler',
}

/** Has the new release's programs read the user's flags. To meet one that it has dropped later on would cost writes. */
export function tryFlags({ cluster, transaction: { plan, participants } }: Upgrading): Step {
  const given = cluster.inventory.kubernetes.config.documents.ClusterConfiguration
  return {
    name: 'Try the flags',
    hosts: given && plan.from !== plan.to ? participants.slice(0, 1) : [],
    async check(context) {
      for (const [program, section] of Object.entries(SECTIONS)) {
        const args = (valueAt(given, `${section}.extraArgs`) ?? []) as { name: string; value: string }[]
        if (args.length === 0) continue
        const image = context.resultOf(listImages).needed.find((one) => one.includes(`/${program}:`)) ?? ''
        // If ctr cannot run it, that says nothing of the flags.
        const script = sh`
timeout 60 ${CTR} run --rm --cgroup '' ${image} "k8s-bootstrap-flags-$$" ${program} ${args.map(({ name, value }) => `--${name}=${value}`)} --version 2>&1 |
  grep -E '^Error: |"command failed"' || :`
        const { stdout: output } = await context.resultOf(NODE).host.run(script, { signal: context.signal })
        if (!output) continue
        throw new Failure(`${program} ${plan.to} refuses a flag in kubernetes.config.`, {
          output,
          fix: 'Correct it, or take it out.',
        })
      }
      return done()
    },
  }
}
