import { createPrivateKey, sign, X509Certificate } from 'node:crypto'
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { GATEWAY, type Lab } from './lab.js'
import { check } from './process.js'
import { unpack } from './setup/debian.js'

export const registryPackage = () => unpack('bookworm', 'docker-registry')

interface RegistryOptions {
  /** It wants a token for these repositories. The lab's mirror hands that out to all, and notes the login. */
  tokenFor?: string[]
  /** The URL of the registry whose images it serves. */
  mirrorOf?: string
}

/** Starts Debian's registry on the runner, under one of the lab's `names`. It wants a user's password. */
export async function startRegistry(lab: Lab, name: string, { tokenFor, mirrorOf }: RegistryOptions = {}) {
  const dir = mkdtempSync(join(lab.gateway.env.TMPDIR!, 'registry-'))
  const [certificate, key] = ['tls.crt', 'tls.key'].map((file) => join(lab.gateway.dir, file))
  const passwords = join(dir, 'htpasswd')
  writeFileSync(passwords, '')
  const realm = `https://${name}/token`
  const unpublish = tokenFor && lab.mirror.publish(realm, tokenAnswer(certificate, key, tokenFor))
  const token = { realm, service: 'lab', issuer: 'lab', rootcertbundle: lab.caFile }
  const settings = {
    version: 0.1,
    storage: { filesystem: { rootdirectory: dir } },
    http: { addr: `${GATEWAY}:0`, tls: { certificate, key } },
    ...(mirrorOf && { proxy: { remoteurl: mirrorOf } }),
    auth: tokenFor ? { token } : { htpasswd: { realm: 'lab', path: passwords } },
  }
  writeFileSync(join(dir, 'config.yml'), JSON.stringify(settings))
  const program = join((await registryPackage()).root, 'usr/bin/docker-registry')
  const server = lab.spawn([program, 'serve', join(dir, 'config.yml')])
  let log = ''
  server.child.stderr!.on('data', (text) => (log += text))
  await server.waitFor(', tls')
  return {
    host: `${name}:${/listening on [\d.]+:(\d+)/.exec(log)![1]}`,
    /** The one login that it takes from now on. */
    async setLogin(username: string, password: string) {
      const bcrypt = ['perl', '-ne', String.raw`print crypt($_, '$2b$04$' . '.' x 22)`]
      writeFileSync(passwords, `${username}:${await check(bcrypt, { input: password })}\n`)
    },
    async stop() {
      unpublish?.()
      server.kill('SIGTERM')
      await server.done
    },
  }
}

function tokenAnswer(certificate: string, key: string, repositories: string[]): string {
  const x5c = [new X509Certificate(readFileSync(certificate)).raw.toString('base64')]
  const access = repositories.map((name) => ({ type: 'repository', name, actions: ['pull', 'push'] }))
  const claims = { iss: 'lab', aud: 'lab', exp: Math.floor(Date.now() / 1000) + 3600, access }
  const signed = [{ typ: 'JWT', alg: 'ES256', x5c }, claims]
    .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
    .join('.')
  const signer = { key: createPrivateKey(readFileSync(key)), dsaEncoding: 'ieee-p1363' } as const
  const token = `${signed}.${sign('sha256', Buffer.from(signed), signer).toString('base64url')}`
  return JSON.stringify({ token, access_token: token })
}
