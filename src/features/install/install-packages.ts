import type { Cluster } from '../../cluster/cluster.js'
import { NODE } from '../../cluster/results.js'
import { Failure } from '../../core/failure.js'
import { poll } from '../../core/poll.js'
import { namesOf, proxyEnvironment } from '../../downloads/proxy-environment.js'
import { done, type Step } from '../../engine/step.js'
import { journalledChange } from '../../host/change.js'
import { installWith, LOCKED, packagesFor } from '../../host/packages.js'
import { endOfOutput } from '../../remote/shell-host.js'

const LOCK_TIMEOUT_MINUTES = 10

export function installPackages(cluster: Cluster): Step {
  const { inventory, targets } = cluster
  const viaRunner = inventory.downloads.via === 'runner'
  return {
    name: 'Install packages',
    hosts: targets,
    check(context) {
      const node = context.resultOf(NODE)
      const manager = node.facts.packageManager
      // Besides downloading, curl is how we talk to etcd.
      const needsCurl = !viaRunner || node.member.roles.some((role) => role !== 'worker')
      const missing = node.facts.missingCommands.filter((command) => needsCurl || command !== 'curl')
      if (missing.length === 0) return done()
      if (!manager) throw new Failure(`The host lacks ${missing.join(', ')}.`, { fix: 'Install them.' })
      const packages = [...new Set(missing.flatMap((command) => packagesFor(command, manager)))]
      const names = packages.join(', ')
      const env = proxyEnvironment(inventory, namesOf(node))

      return journalledChange(node, {
        detail: `install ${names}`,
        async script(run, context) {
          let output = ''
          const attempt = async (): Promise<number | undefined> => {
            const result = await run(installWith(manager, packages), { env, allowFailure: true })
            output = endOfOutput(result)
            if (result.code !== LOCKED) return result.code
            context.waitingFor(`another program to release ${manager}'s lock`)
            return undefined
          }
          const onTimeout = (): Failure =>
            new Failure(`${manager} stayed locked for ${LOCK_TIMEOUT_MINUTES} minutes.`, {
              output,
              fix: 'Another package manager is running. Run again when it ends.',
            })
          const code = await poll(attempt, {
            signal: context.signal,
            intervalMs: 2000,
            timeoutMs: LOCK_TIMEOUT_MINUTES * 60_000,
            onTimeout,
          })
          if (code === 0) return
          throw new Failure(`${manager} could not install ${names}.`, {
            output,
            fix: viaRunner
              ? `The runner sends no packages. Add ${names} to the host's image, or give it a repository that it can reach.`
              : `Let the host reach its package repositories, through \`proxy\` if need be, or add ${names} to its image.`,
          })
        },
      })
    },
  }
}
