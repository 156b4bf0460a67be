import type { Kind } from './kind.js'

export const METRICS: Kind[] = []
