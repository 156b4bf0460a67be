import type { Member } from '../inventory/model.js'
import type { Machine } from '../providers/fleet.js'
import type { Architecture, Facts } from './facts.js'

/** A host whose facts have been gathered. */
export interface InspectedHost extends Machine {
  facts: Facts
}

/** A host that is a node, or is fit to become one. */
export interface Node extends InspectedHost {
  member: Member
  name: string
  address: string
  architecture: Architecture
  /** This run launched it, so a rollback removes it whole and has nothing to undo on it. */
  launched: boolean
}
