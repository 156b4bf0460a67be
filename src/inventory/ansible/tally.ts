import type { Findings, Place } from '../findings.js'
import { LIMITS } from '../limits.js'

const COUNTED = { listings: 'memberships of groups', hostVariables: 'variables' } as const

/** Ranges and inheritance multiply, so a small file can stand for more than fits in memory. */
export class Tally {
  private readonly counts = { listings: 0, hostVariables: 0 }

  constructor(private readonly findings: Findings) {}

  add(what: keyof typeof COUNTED, count: number, place: Place): void {
    this.counts[what] += count
    if (this.counts[what] <= LIMITS[what]) return
    this.findings.stop(place, `The hosts together have more than the limit of ${LIMITS[what]} ${COUNTED[what]}.`)
  }
}
