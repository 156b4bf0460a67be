import { sh, type Script } from '../remote/sh.js'
import { CTR } from '../host/ctr.js'
import type { Node } from '../host/node.js'

export async function imagesOn({ host }: Node, filters: readonly string[], signal: AbortSignal): Promise<string[]> {
  return (await host.run(sh`${CTR} images list --quiet ${filters}`, { signal })).stdout.split('\n')
}

/** For a script that is `journalled`. */
export function removeOnUndo(images: readonly string[]): Script {
  return sh`on_undo ${sh`${CTR} images remove ${images} >/dev/null 2>&1 || :`.text}`
}
