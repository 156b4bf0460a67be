import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'

export const digestOf = (content: string | Buffer) => `sha256:${createHash('sha256').update(content).digest('hex')}`

/** Packed by the real tar, to the same bytes each time. */
export function tarOf(files: Record<string, string | Buffer>, format = 'ustar'): Buffer {
  const folder = mkdtempSync(join(tmpdir(), 'archive-'))
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), content)
  }
  const flags = [`--format=${format}`, '--sort=name', '--mtime=@0', '--blocking-factor=1']
  const archive = execFileSync('tar', ['--create', ...flags, '--directory', folder, '.'])
  rmSync(folder, { recursive: true })
  return archive
}

export const configOf = (layer: string, architecture = 'amd64', os = 'linux') =>
  JSON.stringify({ os, architecture, rootfs: { diff_ids: [digestOf(layer)] } })

/** In Docker's older layout. The image has one layer, which is this text. */
export function dockerArchive(tags: string[] | null, layer: string, architecture?: string): Buffer {
  const config = configOf(layer, architecture)
  const Config = `${digestOf(config).slice(7)}.json`
  const manifest = [{ Config, RepoTags: tags, Layers: ['one/layer.tar'] }]
  return tarOf({ [Config]: config, 'one/layer.tar': layer, 'manifest.json': JSON.stringify(manifest) })
}

/** Builds an OCI layout, a blob at a time. */
export class OciLayout {
  readonly files: Record<string, string | Buffer> = { 'oci-layout': '{"imageLayoutVersion":"1.0.0"}' }

  add(value: string | object) {
    const content = typeof value === 'string' ? value : JSON.stringify(value)
    this.files[`blobs/${digestOf(content).replace(':', '/')}`] = content
    return { digest: digestOf(content) }
  }

  image(layer: string, architecture?: string, os?: string) {
    return this.add({ config: this.add(configOf(layer, architecture, os)), layers: [this.add(layer)] })
  }

  drop(digest: string) {
    delete this.files[`blobs/${digest.replace(':', '/')}`]
  }

  pack(manifests: object[], format?: string): Buffer {
    return tarOf({ ...this.files, 'index.json': JSON.stringify({ manifests }) }, format)
  }
}
