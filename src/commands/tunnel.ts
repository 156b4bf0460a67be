import { once } from 'node:events'
import { BadInput } from '../core/bad-input.js'
import { Failure } from '../core/failure.js'
import type { Inventory } from '../inventory/model.js'
import { LOOPBACK, Tunnel, TUNNEL_FIX } from '../remote/tunnel.js'
import { runStage, type Job } from './job.js'
import type { TunnelOrder } from './request.js'
import { status } from './status.js'

/** Finds the cluster as `status` does, then holds its tunnel open until the user stops it. */
export async function tunnel(job: Job): Promise<void> {
  const { request, front, inventory, cancelled } = job
  if (front.openTunnel) {
    const fix = 'Use `status`: in the action, it keeps a tunnel open until the job ends.'
    throw new BadInput({ key: 'command', message: 'tunnel is for the command line.', fix })
  }
  const needless = new BadInput({
    message: 'The control plane is behind no bastion, so it needs no tunnel.',
    fix: 'Run `status` for a kubeconfig that works as it is.',
  })
  if (!hasBastion(inventory)) throw needless

  let port: number | undefined
  const openTunnel = async ({ routes, credentials, usualPort }: TunnelOrder): Promise<number> => {
    const opened = new Tunnel(routes, credentials, front.log)
    job.closeAtEnd(opened)
    const fault = await opened.fault()
    if (fault) throw new Failure(fault, { fix: TUNNEL_FIX })
    port = await opened.listen(usualPort)
    if (port !== usualPort) front.log.warn(`Port ${usualPort} is taken, so the kubeconfig now names port ${port}.`)
    return port
  }
  // No root shell should stay open on the hosts for hours.
  await runStage(status, { ...job, front: { ...front, openTunnel } })
  if (job.run.result !== 'ok') return
  if (port === undefined) throw needless
  front.log.info(`The tunnel is open on ${LOOPBACK}:${port}, for ${request.kubeconfigPath}. Ctrl-C closes it.`)
  if (!cancelled.aborted) await once(cancelled, 'abort')
}

function hasBastion({ source }: Inventory): boolean {
  if (source.kind === 'ec2') return source.ec2.ssh.bastion !== undefined
  return source.hosts.some(({ roles, login }) => roles.includes('control-plane') && login.bastion)
}
