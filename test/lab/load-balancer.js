// Usage: load-balancer.js PORT ADDRESS... Passes each connection to the first API server that takes it.
import { connect, createServer } from 'node:net'

const [port, ...addresses] = process.argv.slice(2)

function forward(client, [address, ...others]) {
  if (!address) return client.destroy()
  const server = connect(6443, address).once('error', () => forward(client, others))
  server.on('connect', () => {
    server.removeAllListeners('error').on('error', () => client.destroy())
    client.on('close', () => server.destroy())
    client.pipe(server).pipe(client)
  })
}

createServer((client) =>
  forward(
    client.on('error', () => {}),
    addresses,
  ),
).listen(port, () => console.log('listening'))
