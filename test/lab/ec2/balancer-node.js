// A Network Load Balancer's node, on the runner. Its parent says where to listen, whom to check and whom to serve.
import { connect, createServer } from 'node:net'

const { address, port, ownAddress, intervalMs } = JSON.parse(process.argv[2])
let state = { checked: [], serving: [], source: ownAddress }
let turn = 0

function forward(client) {
  const target = state.serving[turn++ % state.serving.length]
  client.on('error', () => {})
  if (!target) return client.resetAndDestroy()
  const server = connect({ ...target, localAddress: state.source })
  server.on('error', () => client.destroy())
  client.on('close', () => server.destroy())
  client.pipe(server).pipe(client)
}

function check({ key, host, port }) {
  const socket = connect({ host, port, localAddress: ownAddress, timeout: 4 * intervalMs })
  const end = (passed) => {
    socket.destroy()
    process.send({ key, passed })
  }
  socket.on('connect', () => end(true))
  for (const failure of ['error', 'timeout']) socket.on(failure, () => end(false))
}

process.on('message', (latest) => (state = latest)).on('disconnect', () => process.exit())
setInterval(() => state.checked.forEach(check), intervalMs)
createServer(forward).listen(port, address, () => process.send({}))
