import type { Kind } from './kind.js'

export const LOGS: Kind[] = []
