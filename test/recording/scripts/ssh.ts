import type { Kind } from './kind.js'

export const SSH: Kind[] = []
