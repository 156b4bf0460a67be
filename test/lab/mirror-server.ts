// The stand-in internet, run on the gateway: serves HOST/PATH from the first site folder that has it.
import { appendFileSync, createReadStream, readFileSync, statSync } from 'node:fs'
import { createServer as createHttpServer, type IncomingMessage, type ServerResponse } from 'node:http'
import { createServer as createHttpsServer } from 'node:https'
import { join, normalize } from 'node:path'
import { pipeline } from 'node:stream'
import { RELEASE_ASSETS, type MirrorRequest } from './mirror.js'
import { MANIFEST_TYPE } from './setup/images.js'

const [address, ...sites] = process.argv.slice(2)

function findFile(host: string, path: string): string | undefined {
  const name = normalize(`/${host === RELEASE_ASSETS ? 'github.com' : host}/${decodeURIComponent(path)}`)
  const files = sites.map((site) => join(site, name.replace(/\/$/, '/index')))
  return files.find((file) => statSync(file, { throwIfNoEntry: false })?.isFile())
}

function serve(request: IncomingMessage, response: ServerResponse): void {
  const { hostname: host, pathname: path } = new URL(request.url!, `https://${request.headers.host}`)
  const answer = (status: number, headers = {}) => {
    const entry: MirrorRequest = { client: request.socket.remoteAddress!, method: request.method!, host, path, status }
    const basic = /^Basic (.*)/.exec(request.headers.authorization ?? '')
    if (basic) entry.login = atob(basic[1]!)
    appendFileSync('requests', `${JSON.stringify(entry)}\n`)
    return response.writeHead(status, headers)
  }

  const file = findFile(host, path)
  if (!file) return void answer(path === '/v2/' ? 200 : 404).end()
  if (host === 'github.com') return void answer(302, { location: `https://${RELEASE_ASSETS}${path}` }).end()
  const type = path.includes('/manifests/') ? MANIFEST_TYPE : 'application/octet-stream'
  answer(200, { 'content-type': type, 'content-length': statSync(file).size })
  if (request.method === 'HEAD') return void response.end()
  pipeline(createReadStream(file, { highWaterMark: 1 << 20 }), response, () => {})
}

// One odd request from a test must not take the downloads away from the rest.
process.on('uncaughtException', (error) => console.error(error))

const tls = { key: readFileSync('tls.key'), cert: readFileSync('tls.crt') }
createHttpServer(serve).listen(80, address, () => {
  createHttpsServer(tls, serve).listen(443, address, () => console.log('listening'))
})
