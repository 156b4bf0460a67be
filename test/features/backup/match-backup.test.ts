import { expect, it } from 'vitest'
import { versionAfterRestore } from '../../../src/features/backup/match-backup.js'
import { revisionJumpFor } from '../../../src/features/backup/restore-steps.js'

const after = (found) => versionAfterRestore('1.33.4', { apiServers: [], kubelets: [], ...found })

it("runs the backup's version, or the patch of the control planes that are left", () => {
  expect(after({ asked: '1.33', kubelets: ['1.32.1'] })).toBe('1.33.4')
  expect(after({ asked: '1.33.7', apiServers: ['1.33.7'] })).toBe('1.33.7')
})

it.each([
  [{ apiServers: ['1.34.0'] }, 'hosts run 1.34.0'],
  [{ apiServers: ['1.32.0'] }, 'hosts run 1.32.0'],
  [{ kubelets: ['1.34.0'] }, 'hosts run 1.34.0'],
  [{ asked: '1.34' }, 'asks for 1.34'],
  [{ asked: '1.33.40' }, 'asks for 1.33.40'],
])('refuses %j', (found, why) => expect(() => after(found)).toThrow(why))

it('jumps further for the same backup each time, and never back', () => {
  const takenAt = '2026-01-01T00:00:00.000Z'
  const jumps = [-1000, 0, 1000].map((ms) => revisionJumpFor(takenAt, Date.parse(takenAt) + ms))
  expect(jumps).toEqual([1e9, 1e9, 1e9 + 1e6])
})
