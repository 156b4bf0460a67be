import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { isIPv4 } from 'node:net'
import { orTimeout } from '../../core/abortable.js'
import { asFailure, Failure } from '../../core/failure.js'
import { poll } from '../../core/poll.js'
import { runnerFetch } from '../../core/runner-proxy.js'

const CHECK_IP = 'https://checkip.amazonaws.com/'

export interface RunnerAddressLookup {
  findPublicAddress: typeof findPublicAddress
  findAddressTowards: typeof findAddressTowards
}

/** The address that AWS sees the runner come from. */
export async function findPublicAddress(signal: AbortSignal, url = CHECK_IP): Promise<string> {
  let reason = ''
  const ask = async (): Promise<string | undefined> => {
    try {
      const response = await runnerFetch(url, { signal: orTimeout(signal, 4000) })
      // Behind a proxy that forwards for us the answer is a list, and the last is the one that connected.
      const address = (await response.text()).split(',').at(-1)!.trim()
      if (response.ok && isIPv4(address)) return address
      reason = response.ok ? 'the answer is not an IPv4 address' : `HTTP status ${response.status}`
    } catch (error) {
      reason = asFailure((error as Error).cause ?? error).message
    }
    return undefined
  }
  return poll(ask, {
    signal,
    intervalMs: 1000,
    timeoutMs: 4500,
    onTimeout: () =>
      new Failure(`Could not learn this runner's address from ${url}: ${reason}.`, {
        fix: "Let the runner reach it, or put the runner's range in ec2.allow.",
      }),
  })
}

/** The runner's own address on its route to a private one. Connecting a UDP socket sends nothing. */
export async function findAddressTowards(target: string): Promise<string> {
  const socket = createSocket('udp4')
  try {
    socket.connect(9, target)
    await once(socket, 'connect')
    return socket.address().address
  } catch (cause) {
    throw new Failure(`This runner has no route to ${target}.`, {
      fix: 'With ec2.connect set to private, use a runner that reaches the VPC, or set ssh.bastion.',
      cause,
    })
  } finally {
    socket.close()
  }
}
