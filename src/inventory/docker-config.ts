import { spawnSync } from 'node:child_process'
import { statSync } from 'node:fs'
import { join } from 'node:path'
import * as z from 'zod'
import { BadInput } from '../core/bad-input.js'
import { UNREADABLE, UNREADABLE_LINE } from '../core/decode-text.js'
import { parseJson } from '../core/parse-json.js'
import { readSource, resolvePath, textOf, type Reading } from './source-text.js'

export interface RegistryLogin {
  username: string
  password: string
}

/** By registry, as an image names it: `docker.io`, `registry.corp:5000`, or with a path for a part of one. */
export type RegistryLogins = ReadonlyMap<string, RegistryLogin>

/** Stands for no `docker-config`, which leaves the nodes' logins alone. An empty one takes them away. */
export const NO_DOCKER_CONFIG: RegistryLogins = new Map()

const PLACE = { key: 'docker-config' }
const WHAT_TO_GIVE = 'Give the path or the text of the config.json that `docker login` writes.'
const HELPER_TIMEOUT_MS = 30_000
/** With this user, Azure's registry takes an identity token as the password. */
const AZURE_USER = '00000000-0000-0000-0000-000000000000'

const field = z.string().nullish()
const entryShape = z.object({
  auth: field,
  username: field,
  password: field,
  identitytoken: field,
  registrytoken: field,
})
const helperName = z.string().regex(/^[\w.-]*$/)
const configShape = z.object({
  auths: z.record(z.string(), entryShape).nullish(),
  credsStore: helperName.nullish(),
  credHelpers: z.record(z.string(), helperName).nullish(),
})
const helperAnswer = z.object({ Username: z.string(), Secret: z.string() })

type Entry = z.output<typeof entryShape>

/** No message quotes the input, all of which may be secret. */
export function readDockerConfig(given: string | undefined, reading: Reading): RegistryLogins {
  const { findings } = reading
  const config = given?.trim() ? findings.attempt(PLACE, () => parseConfig(textGiven(given, reading))) : undefined
  if (!config) return NO_DOCKER_CONFIG
  const logins = new Map<string, RegistryLogin>()
  const passedOver: BadInput[] = []
  for (const server of new Set(Object.keys({ ...config.auths, ...config.credHelpers }))) {
    const registry = registryOf(server)
    const written = config.auths?.[server] ?? {}
    const helper = config.credHelpers?.[server] ?? config.credsStore
    try {
      // Docker keeps its own sign-in to Docker Hub beside the registry's login.
      if (/^docker\.io\/(access|refresh)-token$/.test(registry)) continue
      const isWritten = Object.values(written).some(Boolean)
      const login = loginOf(helper && !isWritten ? askHelper(helper, server, reading) : written, registry, reading)
      if (login) logins.set(registry, login)
    } catch (thrown) {
      if (!(thrown instanceof BadInput)) throw thrown
      passedOver.push(thrown)
    }
  }
  // A person's own file has logins that the cluster never needs.
  for (const { message } of passedOver) {
    if (logins.size > 0) findings.warn(PLACE, message)
    else findings.report(PLACE, message)
  }
  return logins
}

/** The login for an image's full name or a registry's URL. The most specific wins. */
export function loginFor(logins: RegistryLogins, location: string): RegistryLogin | undefined {
  const path = `${registryOf(location)}/`
  const fitting = [...logins.keys()].filter((registry) => path.startsWith(`${registry}/`))
  return logins.get(fitting.sort().at(-1) ?? '')
}

export const encodeLogin = ({ username, password }: RegistryLogin): string =>
  Buffer.from(`${username}:${password}`).toString('base64')

function registryOf(server: string): string {
  const [host = '', ...path] = server
    .trim()
    .replace(/^https?:\/\//i, '')
    .split('/')
  const name = host
    .toLowerCase()
    .replace(/^((index|registry-1|registry)\.docker\.io|registry\.hub\.docker\.com)$/, 'docker.io')
  return [name, ...path.filter((part, index) => part && (index > 0 || !/^v[12]$/.test(part)))].join('/')
}

function textGiven(given: string, { workspace, env }: Reading): string {
  const typed = given.trim()
  if (typed.includes('{')) return textOf(Buffer.from(typed), 'It')
  // As in a Secret of the type dockerconfigjson.
  if (/^e[wy][A-Za-z\d+/\s]{14,}=*$/.test(typed)) return textOf(Buffer.from(typed, 'base64'), 'It')
  const path = resolvePath(typed, workspace, env)
  const found = typed.length < 256 && statSync(path, { throwIfNoEntry: false })
  if (!found) throw new BadInput({ message: 'It is neither JSON nor the path of a file.', fix: WHAT_TO_GIVE })
  return readSource(found.isDirectory() ? join(path, 'config.json') : path, workspace).text
}

function parseConfig(text: string): z.output<typeof configShape> {
  const refusal = (message: string): BadInput => new BadInput({ message, fix: WHAT_TO_GIVE })
  const json = parseJson(text)
  if (json === undefined) throw refusal('It is not valid JSON.')
  const { data, error } = configShape.safeParse(json)
  if (error) throw refusal(`It is not Docker's configuration: "${error.issues[0]?.path.join('.')}" has the wrong type.`)
  if (Object.keys(data).length === 0) throw refusal('It has no "auths".')
  if (JSON.stringify(data).includes(UNREADABLE)) {
    throw new BadInput({ message: 'A login has bytes that are not valid UTF-8.', fix: UNREADABLE_LINE.fix })
  }
  return data
}

function loginOf(entry: Entry, registry: string, { findings }: Reading): RegistryLogin | undefined {
  const [, user, secret] = /^([^:]*):([^]*)$/.exec(Buffer.from(entry.auth ?? '', 'base64').toString()) ?? []
  // `echo user:password | base64` encodes a line end too.
  const [username, password] = [(user ?? entry.username)?.trim(), secret?.replace(/[\r\n\0]+$/, '') ?? entry.password]
  const token = entry.identitytoken || entry.registrytoken
  for (const one of [password, token, password && entry.auth]) if (one) findings.secrets.add(one)
  if (username && password) return { username, password }
  if (entry.identitytoken && (username === AZURE_USER || /\.azurecr\.\w+$/.test(registry))) {
    return { username: AZURE_USER, password: entry.identitytoken }
  }
  if (!token && !entry.auth && !username && !password) return undefined
  const fault = token ? 'is a token of a kind that the kubelet cannot use' : 'lacks its user or its password'
  throw new BadInput({
    message: `The login for ${registry} ${fault}.`,
    fix: `Run \`docker login --username USER ${registry}\`, with a password or an access token.`,
  })
}

function askHelper(helper: string, server: string, { env }: Reading): Entry {
  const program = `docker-credential-${helper}`
  const options = { input: server, env, encoding: 'utf8', timeout: HELPER_TIMEOUT_MS } as const
  const { error, status, stdout } = spawnSync(program, ['get'], options)
  const { data } = helperAnswer.safeParse(status === 0 && parseJson(stdout))
  if (data?.Username === '<token>') return { identitytoken: data.Secret }
  if (data) return { username: data.Username, password: data.Secret }
  if (stdout?.includes('credentials not found')) return {}
  const failure: NodeJS.ErrnoException | undefined = error
  const isMissing = failure?.code === 'ENOENT'
  throw new BadInput({
    message: `The login for ${registryOf(server)} is kept by ${program}, which ${isMissing ? 'is not on PATH' : 'did not give it'}.`,
    fix: 'Sign in to that helper, or make a file that holds the login itself: `docker --config FOLDER login`.',
  })
}
