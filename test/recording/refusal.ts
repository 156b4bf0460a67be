import { expect } from 'vitest'
import type { Recording } from './recording.js'

/** The command failed for this reason, and sent nothing that changes a host. */
export function expectRefusal({ result, errors, changes }: Recording, phrase: string) {
  expect(errors).toContain(phrase)
  expect(changes).toEqual([])
  expect(result).toBe('failed')
}
