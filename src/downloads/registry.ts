import { readFile } from 'node:fs/promises'
import * as z from 'zod'
import { Failure } from '../core/failure.js'
import type { Architecture } from '../host/facts.js'
import { encodeLogin, loginFor, type RegistryLogin, type RegistryLogins } from '../inventory/docker-config.js'
import { sha256Of, type Blob, type DownloadCache } from './cache.js'
import { HttpError, type Web, type WebRequest } from './web.js'

const OCI_MANIFEST = 'application/vnd.oci.image.manifest.v1+json'
const ACCEPT = [
  'application/vnd.oci.image.index.v1+json',
  'application/vnd.docker.distribution.manifest.list.v2+json',
  OCI_MANIFEST,
  'application/vnd.docker.distribution.manifest.v2+json',
].join(', ')

// A digest becomes a file's name, so nothing else may pass for one.
const descriptor = z.object({ digest: z.string().regex(/^sha256:[0-9a-f]{64}$/) })
const platform = z.object({ os: z.string(), architecture: z.string() })
const indexShape = z.object({ manifests: z.array(descriptor.extend({ platform: platform.optional() })) })
const manifestShape = z.object({ mediaType: z.string().optional(), config: descriptor, layers: z.array(descriptor) })
const tokenShape = z.object({ token: z.string().optional(), access_token: z.string().optional() })

export interface ImageSource {
  web: Web
  cache: DownloadCache
  registries: ReadonlyMap<string, string>
  logins?: RegistryLogins
  signal: AbortSignal
}

/** An image for one architecture, in the cache. */
export interface Image {
  mediaType: string
  manifest: Blob
  /** Its configuration and layers. */
  parts: readonly Blob[]
}

/** Takes a full name, such as `registry.k8s.io/pause:3.10`. A tag is resolved once, and then taken to stay as it is. */
export async function fetchImage(name: string, architecture: Architecture, source: ImageSource): Promise<Image> {
  const [, registry, path, tag, digest] = /^([^/]+)\/([^:@]+)(?::([^@]+))?(?:@(sha256:[0-9a-f]{64}))?$/.exec(name) ?? []
  if (!registry || !path) throw new Failure(`${name} is not the full name of an image.`)
  const repository = new Repository(registry, path, source)

  let manifest = await (digest ? repository.get('manifests', digest) : repository.tagged(tag ?? 'latest'))
  const index = parse(indexShape, await readFile(manifest.path))
  const lacksBuild = new Failure(`${name} has no build for linux/${architecture}.`)
  const fits = (built?: z.output<typeof platform>): boolean =>
    built?.os === 'linux' && built.architecture === architecture
  if (index) {
    const entry = index.manifests.find((one) => fits(one.platform))
    if (!entry) throw lacksBuild
    manifest = await repository.get('manifests', entry.digest)
  }
  const contents = parse(manifestShape, await readFile(manifest.path))
  if (!contents) throw notAnImage(name)
  const config = await repository.get('blobs', contents.config.digest)
  if (!fits(parse(platform, await readFile(config.path)))) throw lacksBuild
  const layers = await Promise.all(contents.layers.map((layer) => repository.get('blobs', layer.digest)))
  return { mediaType: contents.mediaType ?? OCI_MANIFEST, manifest, parts: [config, ...layers] }
}

/** The pull side of the OCI distribution API. */
class Repository {
  readonly #root: string
  /** Tells a mirror of several registries which one is meant, as containerd does. */
  readonly #query: string
  readonly #login: RegistryLogin | undefined
  #authorization: string | undefined

  constructor(
    registry: string,
    private readonly path: string,
    private readonly source: ImageSource,
  ) {
    const mirror = source.registries.get(registry)
    this.#root = `${mirror ?? `https://${registry === 'docker.io' ? 'registry-1.docker.io' : registry}/v2`}/${path}`
    this.#login = source.logins && loginFor(source.logins, this.#root)
    this.#query = mirror ? `?ns=${registry}` : ''
  }

  get(kind: 'manifests' | 'blobs', digest: string): Promise<Blob> {
    const url = `${this.#root}/${kind}/${digest}${this.#query}`
    return this.source.cache.blob(digest.replace('sha256:', ''), url, (store) =>
      this.#ask((request) => this.source.web.read(url, request, store)),
    )
  }

  tagged(tag: string): Promise<Blob> {
    const { web, cache } = this.source
    const url = `${this.#root}/manifests/${tag}${this.#query}`
    const resolve = async (): Promise<string> => {
      const bytes = await this.#ask((request) => web.bytes(url, request))
      // A proxy's sign-in page must not be remembered as the image.
      if (!parse(indexShape, bytes) && !parse(manifestShape, bytes)) throw notAnImage(url)
      return (await cache.blob(sha256Of(bytes), url, (store) => store([bytes]))).sha256
    }
    return cache.named(url, resolve, (sha256) => this.get('manifests', `sha256:${sha256}`))
  }

  /** A registry asks for a login or a token at first, and again when that has run out. */
  async #ask<Value>(send: (request: WebRequest) => Promise<Value>): Promise<Value> {
    const request = (): WebRequest => ({
      signal: this.source.signal,
      headers: { accept: `${ACCEPT}, */*`, ...(this.#authorization && { authorization: this.#authorization }) },
    })
    try {
      return await send(request()).catch(async (thrown: unknown) => {
        if (!(thrown instanceof HttpError) || thrown.status !== 401) throw thrown
        this.#authorization = await this.#answer(thrown)
        return send(request())
      })
    } catch (thrown) {
      if (!(thrown instanceof HttpError) || thrown.status !== 401) throw thrown
      const { host } = new URL(this.#root)
      const fix = `${this.#login ? 'Check' : 'Give'} the login for ${host} in \`docker-config\`.`
      throw new Failure(thrown.message, { fix })
    }
  }

  async #answer(refusal: HttpError): Promise<string> {
    const { web, signal } = this.source
    const basic = this.#login && `Basic ${encodeLogin(this.#login)}`
    if (basic && /^Basic\b/i.test(refusal.challenge)) return basic
    const field = (name: string): string | undefined =>
      new RegExp(`^Bearer\\b.*\\b${name}="([^"]*)"`, 'i').exec(refusal.challenge)?.[1]
    const [realm = '', service, scope] = ['realm', 'service', 'scope'].map(field)
    if (!URL.canParse(realm)) throw refusal
    const url = new URL(realm)
    if (service) url.searchParams.set('service', service)
    url.searchParams.set('scope', scope ?? `repository:${this.path}:pull`)
    // The password goes in the clear only where the user chose a mirror with no TLS.
    const isSafe = url.protocol === 'https:' || this.#root.startsWith('http:')
    const headers = basic && isSafe ? { authorization: basic } : undefined
    const answer = parse(tokenShape, await web.bytes(url.href, { signal, headers }))
    return `Bearer ${answer?.token ?? answer?.access_token}`
  }
}

function parse<Shape>(shape: z.ZodType<Shape>, json: Buffer): Shape | undefined {
  try {
    return shape.parse(JSON.parse(json.toString()))
  } catch {
    return undefined
  }
}

function notAnImage(what: string): Failure {
  return new Failure(`${what} is not an OCI or Docker image.`, { fix: 'Check `downloads.registries` and the proxy.' })
}
