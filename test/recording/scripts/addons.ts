import type { Kind } from './kind.js'

export const ADDONS: Kind[] = []
