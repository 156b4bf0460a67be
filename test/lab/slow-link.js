// Usage: slow-link.js ROUND_TRIP_MS LISTEN_ADDRESS=HOST_ADDRESS... Relays port 2222 to each host's sshd, late.
// The kernel's own way, netem, is not built into every machine.
import { once } from 'node:events'
import { connect, createServer } from 'node:net'

const [roundTripMs, ...routes] = process.argv.slice(2)
const later = (work) => setTimeout(work, roundTripMs / 2)

function relay(from, to) {
  from.on('error', () => {})
  from.on('data', (chunk) => later(() => to.write(chunk))).on('close', () => later(() => to.end()))
}

function listen([address, host]) {
  const server = createServer({ noDelay: true }, (client) => {
    // TCP's own handshake costs a round trip.
    setTimeout(() => {
      const sshd = connect({ host, port: 22, noDelay: true })
      relay(client, sshd)
      relay(sshd, client)
    }, roundTripMs)
  })
  return once(server.listen(2222, address), 'listening')
}

await Promise.all(routes.map((route) => listen(route.split('='))))
console.log('listening')
