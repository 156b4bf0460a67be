import { once } from 'node:events'
import type { TunnelRequest } from '../cluster/execution.js'
import { kubeconfigPathOf } from '../cluster/local-files.js'
import { isControlPlane } from '../cluster/spec.js'
import { BadInput } from '../core/bad-input.js'
import { Failure } from '../core/failure.js'
import type { ListedHost } from '../inventory/model.js'
import { isIndirect } from '../remote/host.js'
import { LOOPBACK, Tunnel, TUNNEL_FIX } from '../remote/tunnel.js'
import { defineCustomCommand } from './command.js'
import { limit } from './options.js'
import { performProcedure } from './procedure.js'
import { checkHealth } from './status.js'

export const tunnel = defineCustomCommand({
  about: 'Holds a tunnel to the API through a bastion.',
  more: 'The kubeconfig works while it runs. Ctrl-C closes it.',
  purpose: 'access',
  examples: ['cluster.yml'],
  options: { limit },
  // It finds the cluster as `status` does.
  async run(execution, options) {
    const { front, inventory, log } = execution
    if (front.openTunnel) {
      const fix = 'Use `status`: in the action, it keeps a tunnel open until the job ends.'
      throw new BadInput({ key: 'command', message: 'tunnel is for the command line.', fix })
    }
    const needless = new BadInput({
      message: 'The control plane is behind no bastion, so it needs no tunnel.',
      fix: 'Run `status` for a kubeconfig that works as it is.',
    })
    // What ssh_config puts before an instance shows only at the login.
    const mayNeed = ({ login }: ListedHost): boolean => isIndirect(login) || (!login.address && 'client' in login)
    if (!inventory.hosts.some((host) => isControlPlane(host) && mayNeed(host))) throw needless

    let port: number | undefined
    const openTunnel = async ({ routes, credentials, usualPort }: TunnelRequest): Promise<number> => {
      const opened = new Tunnel(routes, credentials, log)
      execution.atEnd(() => opened.close())
      const fault = await opened.fault()
      if (fault) throw new Failure(fault, { fix: TUNNEL_FIX })
      port = await opened.listen(usualPort)
      if (port !== usualPort) log.warn(`Port ${usualPort} is taken, so the kubeconfig now names port ${port}.`)
      return port
    }
    // No root shell should stay open on the hosts for hours.
    const cluster = await performProcedure(checkHealth, execution, options, { openTunnel })
    await cluster.close()
    if (execution.run.result !== 'ok') return
    if (port === undefined) throw needless
    log.info(`The tunnel is open on ${LOOPBACK}:${port}, for ${kubeconfigPathOf(cluster)}. Ctrl-C closes it.`, 'result')
    if (!front.signal.aborted) await once(front.signal, 'abort')
  },
})
