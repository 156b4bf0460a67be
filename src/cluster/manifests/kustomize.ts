import { chmodSync, copyFileSync } from 'node:fs'
import { join } from 'node:path'
import { BadInput } from '../../core/bad-input.js'
import { kubernetesArtifact, newestPatchUrl } from '../../downloads/artifacts.js'
import { isExactVersion } from '../../downloads/downloads.js'
import { RUNNER_PLATFORM, type RunnerTools } from '../../downloads/runner-tools.js'
import type { Place } from '../../inventory/findings.js'
import { DEFAULT_KUBERNETES_VERSION } from '../../inventory/kubernetes-version.js'
import { displayPath } from '../../inventory/source-text.js'
import { objectOf, parseManifests, readLocalManifests, type Manifest } from './read-manifests.js'

/** A program and its first argument. */
export type Kustomize = readonly [string, string]

export async function findKustomize(tools: RunnerTools, signal: AbortSignal): Promise<Kustomize | undefined> {
  if (await tools.ask('kubectl', ['version', '--client'], signal)) return ['kubectl', 'kustomize']
  return (await tools.ask('kustomize', ['version'], signal)) ? ['kustomize', 'build'] : undefined
}

export async function downloadKustomize(
  tools: RunnerTools,
  signal: AbortSignal,
  version = DEFAULT_KUBERNETES_VERSION,
): Promise<Kustomize> {
  const { os, architecture, suffix } = RUNNER_PLATFORM
  const exact = isExactVersion(version) ? version : String(await tools.bytes(newestPatchUrl(version), signal))
  const artifact = kubernetesArtifact(`kubectl${suffix}`, exact.trim().replace(/^v/, ''), architecture, os)
  const program = join(tools.newFolder(), `kubectl${suffix}`)
  copyFileSync(await tools.download(artifact, signal), program)
  chmodSync(program, 0o755)
  return [program, 'kustomize']
}

/** The manifests of a local source, its kustomizations built as `kubectl apply -k` builds them. */
export async function buildManifests(
  source: { path: string; place: Place },
  tools: RunnerTools,
  { kustomize, signal }: { kustomize: () => Promise<Kustomize | undefined>; signal: AbortSignal },
): Promise<Manifest[]> {
  const all: Manifest[][] = []
  const makers = new Map<string, string>()
  for (const part of readLocalManifests(source)) {
    if ('manifests' in part) all.push(part.manifests)
    const command = 'kustomization' in part && (await kustomize())
    if (!command) continue
    const folder = displayPath(part.kustomization, process.cwd())
    const { code, stdout, stderr } = await tools.run(command[0], [command[1], part.kustomization], { signal })
    if (code !== 0) {
      const reason = stderr.replace(/^# Warning.*\n?/gm, '').replace(/^error: /i, '')
      throw new BadInput({ ...source.place, message: `Kustomize cannot build ${folder}: ${reason}` })
    }
    const manifests = parseManifests(stdout, folder)
    for (const manifest of manifests) {
      const { name, namespace } = (objectOf(manifest) as { metadata: Record<string, string> }).metadata
      const object = `${manifest.kind} ${namespace ? `${namespace}/` : ''}${name}`
      const other = makers.get(object) ?? folder
      makers.set(object, folder)
      if (other === folder || all.flat().some(({ text }) => text.trim() === manifest.text.trim())) continue
      const message = `The kustomizations ${other} and ${folder} both make the ${object}.`
      throw new BadInput({ ...source.place, message, fix: 'Name the one that is for this cluster.' })
    }
    all.push(manifests)
  }
  return all.flat()
}
