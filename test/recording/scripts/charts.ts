import type { Kind } from './kind.js'

export const CHARTS: Kind[] = []
