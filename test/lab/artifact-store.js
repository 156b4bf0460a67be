// Stands in for GitHub's artifact store, for the faults that act's cannot have, and for a proxy in front of it.
// Arguments: the port on loopback, and what it does with an upload: `none`, `refuses` or `hangs`.
import { createServer } from 'node:http'

const [port, fault] = process.argv.slice(2)

const server = createServer((request, response) => {
  const { method, headers } = request
  const url = `http://${headers.host}/blobs/logs.zip?sig=SIGNATURE`
  console.log(method, headers.host)
  if (method === 'PUT' && fault === 'hangs') return request.resume().socket.on('close', () => console.log('abandoned'))
  request.resume().on('end', () => {
    if (method === 'POST') return response.end(JSON.stringify({ ok: true, signedUploadUrl: url, artifactId: '1' }))
    if (fault === 'none') return response.writeHead(201).end()
    response.writeHead(403, { 'content-type': 'application/xml' })
    response.end(`<Error><Code>Denied</Code><Message>${url} is not allowed</Message></Error>`)
  })
})
// Every tunnel leads back here.
server.on('connect', (_, socket) => {
  socket.write('HTTP/1.1 200 OK\r\n\r\n')
  server.emit('connection', socket)
})
server.listen(Number(port), '127.0.0.1', () => console.log('listening'))
