import type { Kind } from './kind.js'

export const STORAGE: Kind[] = []
