import pLimit from 'p-limit'
import type { Execution } from '../../../cluster/execution.js'
import { abortable } from '../../../core/abortable.js'
import { BadInput, type Problem } from '../../../core/bad-input.js'
import { shortImageName } from '../../../inventory/image-name.js'
import { displayPath } from '../../../inventory/source-text.js'
import type { ImageEntry } from '../../../inventory/spec/images.js'
import { MissingImage, openArchive, saveFromDocker } from './open-source.js'
import { readArchive, type ArchivedImage, type Build } from './read-archive.js'
import { BadArchive, listTar } from './tar-file.js'

const AT_ONCE = 3

/** By full name, and then by platform. An image that a plan did not find has no builds. */
export type LocalImages = ReadonlyMap<string, ReadonlyMap<string, Build>>

/** `rebuild` asks before it removes the old cluster, and again for the new one. */
const opened = new WeakMap<readonly ImageEntry[], Promise<LocalImages>>()

/** All of `images`, read and checked once. Throws one BadInput that holds every mistake. */
export function localImages(execution: Execution): Promise<LocalImages> {
  const { images } = execution.inventory
  if (!opened.has(images)) opened.set(images, abortable(readAll(execution), execution.signal))
  return opened.get(images)!
}

async function readAll(execution: Execution): Promise<LocalImages> {
  const { inventory, request, planOnly, log } = execution
  const images = new Map<string, Map<string, Build>>()
  const problems: Problem[] = []
  const sources = new Map(inventory.images.map((source) => [`${source.name}=${source.path}`, source]))
  const shown = ({ name, path }: ImageEntry): string =>
    path === undefined ? shortImageName(name) : displayPath(path, request.workspace)

  const read = async (source: ImageEntry): Promise<Required<ArchivedImage>[]> => {
    try {
      const file = await (source.path === undefined
        ? saveFromDocker(source.name, execution)
        : openArchive(source.path, shown(source), execution))
      return named(await readArchive(await listTar(file)), source.name, shown(source))
    } catch (thrown) {
      if (planOnly && thrown instanceof MissingImage) {
        log.warn(`${thrown.problems[0]?.message} The plan takes it for a new image.`)
        return [{ name: source.name ?? shown(source), builds: [] }]
      }
      if (thrown instanceof BadArchive) {
        problems.push({ ...source.place, message: `${shown(source)} ${thrown.message}`, fix: thrown.fix })
      } else if (thrown instanceof BadInput) problems.push({ ...thrown.problems[0]!, ...source.place })
      else throw thrown
      return []
    }
  }

  for (const { name, builds } of (await pLimit(AT_ONCE).map([...sources.values()], read)).flat()) {
    const known = images.get(name) ?? new Map<string, Build>()
    images.set(name, known)
    for (const build of builds) {
      if ((known.get(build.platform) ?? build).id === build.id) known.set(build.platform, build)
      else {
        const message = `Two different images for ${build.platform} would be named ${shortImageName(name)}.`
        problems.push({ key: 'images', message, fix: 'Give each a name of its own, or leave one out.' })
      }
    }
  }
  if (problems.length > 0) throw new BadInput(problems)
  return images
}

/** A name that the user gave picks the archive's image of that name, or else renames what it holds. */
function named(images: ArchivedImage[], wanted: string | undefined, shown: string): Required<ArchivedImage>[] {
  const tagged = images.flatMap(({ name, builds }) => (name && name === (wanted ?? name) ? { name, builds } : []))
  if (tagged.length > 0) return tagged
  if (wanted) return images.map(({ builds }) => ({ name: wanted, builds }))
  throw new BadArchive(
    'does not name its image, so no pod could use it.',
    `Give it a name, as in shop:ci=${shown}, or save it by its tag.`,
  )
}
