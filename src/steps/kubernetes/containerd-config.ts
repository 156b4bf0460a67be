import { parse, stringify } from 'smol-toml'
import { Failure } from '../../core/failure.js'
import { CONTAINERD_CONFIG, REGISTRY_HOSTS_DIR } from '../host/paths.js'

type Table = Record<string, unknown>

export interface ContainerdSettings {
  /** The major version of the containerd that will read it. */
  major: number
  pauseImage: string
  canLowerOomScore: boolean
}

function tableAt(root: Table, ...path: string[]): Table {
  return path.reduce((table, key) => (table[key] ??= {}) as Table, root)
}

/** The host's own configuration, with what Kubernetes needs set in it. Given its own result, it changes nothing. */
export function containerdConfig(existing: string, settings: ContainerdSettings): string {
  const config = parseConfig(existing)
  if (Array.isArray(config.disabled_plugins)) {
    // Docker's package turns the CRI off.
    config.disabled_plugins = config.disabled_plugins.filter((name) => !/(^|\.)cri($|\.)/.test(String(name)))
  }
  if (Number(config.version ?? 1) < 2) {
    if (config.plugins) throw unusable('sets plugins in its first format, which is no longer read')
    config.version = settings.major >= 2 ? 3 : 2
  }
  const split = Number(config.version) >= 3
  const runtime = tableAt(config, 'plugins', split ? 'io.containerd.cri.v1.runtime' : 'io.containerd.grpc.v1.cri')
  const images = split ? tableAt(config, 'plugins', 'io.containerd.cri.v1.images') : runtime

  const runc = tableAt(runtime, 'containerd', 'runtimes', 'runc')
  runc.runtime_type ??= 'io.containerd.runc.v2'
  tableAt(runc, 'options').SystemdCgroup = true
  if (!settings.canLowerOomScore) runtime.restrict_oom_score_adj = true
  // Debian's package points this at its own folder of plugins.
  const cni = tableAt(runtime, 'cni')
  delete cni.bin_dir
  delete cni.bin_dirs
  if (split) tableAt(images, 'pinned_images').sandbox = settings.pauseImage
  else images.sandbox_image = settings.pauseImage
  const registry = tableAt(images, 'registry')
  // containerd refuses both ways of naming mirrors at once.
  if (Object.keys(registry.mirrors ?? {}).length === 0) registry.config_path ||= REGISTRY_HOSTS_DIR
  return `${stringify(config).trimEnd()}\n`
}

function parseConfig(text: string): Table {
  try {
    return parse(text)
  } catch (thrown) {
    throw unusable('is not valid TOML', String(thrown))
  }
}

function unusable(reason: string, output?: string): Failure {
  return new Failure(`The host's ${CONTAINERD_CONFIG} ${reason}.`, {
    output,
    fix: 'Correct it, or move it away: a new one is written.',
  })
}
