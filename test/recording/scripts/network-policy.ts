import type { Kind } from './kind.js'

export const NETWORK_POLICY: Kind[] = []
