import * as z from 'zod'
import { BadInput } from '../../core/bad-input.js'
import type { Place } from '../findings.js'
import { fullImageName } from '../image-name.js'
import { resolvePath } from '../source-text.js'
import type { SpecKey } from './spec-key.js'

/** An image in the runner's Docker, or an archive. Neither need exist until it is loaded. Names are full ones. */
export type ImageEntry = { place: Place } & ({ name: string; path?: undefined } | { name?: string; path: string })

export const imagesSchema = z
  .array(z.string())
  .describe("Images to load: a name in the runner's Docker, the path of an archive, or NAME=PATH to name its image.")

const ARCHIVE = /^(\.{0,2}|~)\/|^[a-z]:\\|^[^:]*\.(tar|tgz|gz|oci|zip|zst|xz|bz2)$/i

export function readImages(typed: z.output<typeof imagesSchema> = [], at: SpecKey, input = ''): ImageEntry[] {
  const { workspace, env, findings } = at.reading
  const read = (entry: string, place: Place, resolve: (path: string) => string): ImageEntry | [] =>
    findings.attempt(place, () => ({ place, ...parseEntry(entry.trim(), resolve) })) ?? []
  // People write the input as they would the spec's list.
  const entries = input
    .replace(/(^|\s)#.*/g, '')
    .split(/[\r\n,]/)
    .map((line) => line.trim().replace(/^- +/, ''))
    .filter(Boolean)
  return [
    ...typed.flatMap((entry, index) => read(entry, at.child(index).place, (path) => at.resolvePath(path))),
    ...entries.flatMap((entry) => read(entry, { key: 'images' }, (path) => resolvePath(path, workspace, env))),
  ]
}

function parseEntry(
  entry: string,
  resolve: (path: string) => string,
): { name: string } | { name?: string; path: string } {
  const [, name, path] = /^([^=./~][^=]*?) *= *(.+)$/.exec(entry) ?? []
  if (name && path) return { name: parseName(name), path: resolve(path) }
  return ARCHIVE.test(entry) ? { path: resolve(entry) } : { name: parseName(entry) }
}

function parseName(typed: string): string {
  const name = fullImageName(typed)
  if (name) return name
  const shown = JSON.stringify(typed.slice(0, 200))
  throw new BadInput(
    /sha256:|^[a-f\d]{64}$/.test(typed)
      ? { message: `${shown} is a digest, and a loaded image is found by its tag.`, fix: 'Tag it, and give that name.' }
      : {
          message: `${shown} is not the name of an image.`,
          fix: 'Write it like shop:ci, with the name in lower case. The path of an archive starts with ./ or ends in .tar.',
        },
  )
}
