import type { Kind } from './kind.js'

export const INGRESS: Kind[] = []
