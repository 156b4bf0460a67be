import type { Kind } from './kind.js'

export const IMAGES: Kind[] = []
