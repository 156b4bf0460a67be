import type { Duplex } from 'node:stream'
import type { Client, ClientChannel } from 'ssh2'
import { ChannelRefused, ConnectionLost, type Channel, type Transport } from './transport.js'

/** A logged-in SSH connection. */
export class SshTransport implements Transport {
  readonly offersTerminal = true
  readonly #client: Client
  readonly #socket: Duplex
  readonly #lost: Promise<void>
  #open = true

  constructor(client: Client, socket: Duplex) {
    this.#client = client
    this.#socket = socket
    this.#lost = new Promise((resolve) => {
      const lose = (): void => {
        this.#open = false
        socket.destroy()
        resolve()
      }
      client.on('error', lose).on('end', lose).on('close', lose)
    })
  }

  get isOpen(): boolean {
    return this.#open
  }

  async start(command: string, { terminal }: { terminal: boolean }): Promise<Channel> {
    const pty = terminal ? { term: 'dumb', modes: { ECHO: 0, ICANON: 0 } as const } : undefined
    const stream = await this.#openChannel((reply) => this.#client.exec(command, { pty }, reply))
    // A terminal passes on no end of input. Closing it hangs up on the command, which is what that end stands for.
    if (terminal) stream.on('finish', () => stream.close())
    const closed = Promise.race([new Promise<void>((resolve) => stream.on('close', resolve)), this.#lost])
    return { stdin: stream, stdout: stream, stderr: stream.stderr, closed }
  }

  /** Opens a TCP connection from the host. */
  async forward(address: string, port: number): Promise<Duplex> {
    const stream = await this.#openChannel((reply) => this.#client.forwardOut('127.0.0.1', 0, address, port, reply))
    return stream.on('error', () => {})
  }

  close(): void {
    this.#open = false
    this.#client.end()
    this.#socket.destroy()
  }

  #openChannel(
    ask: (reply: (error: Error | undefined, stream: ClientChannel) => void) => void,
  ): Promise<ClientChannel> {
    return new Promise((resolve, reject) => {
      if (!this.#open) return reject(new ConnectionLost())
      void this.#lost.then(() => reject(new ConnectionLost()))
      ask((error, stream) => {
        if (!error) resolve(stream)
        else reject(this.#open ? new ChannelRefused(`The SSH server refused: ${error.message}`) : new ConnectionLost())
      })
    })
  }
}
