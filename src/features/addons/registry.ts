import type { Addon } from './addon.js'

/** Each comes after those that it needs. */
export const ADDONS: readonly Addon[] = []
