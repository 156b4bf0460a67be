import * as z from 'zod'
import type { SpecKey } from './spec-key.js'

export type ImageSource = string

export const imagesSchema = z.array(z.string()).describe("Images to load: names in the runner's Docker, or archives.")

export function readImages(typed: z.output<typeof imagesSchema> = [], _at: SpecKey, input = ''): ImageSource[] {
  return [...typed, ...input.split('\n').filter(Boolean)]
}
