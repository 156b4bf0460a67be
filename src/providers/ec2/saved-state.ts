import type { WorkflowStep } from '../provider.js'
import type { Ec2Cluster } from './cluster.js'
import type { ClusterId } from './tags.js'

/** What the main step leaves for the post step. */
export interface SavedState {
  /** The region in which a cluster was opened to this runner. */
  openedIn?: string
  /** A cluster whose name may have two generations. */
  rebuilding?: ClusterId & { region: string }
}

const saved = new WeakMap<WorkflowStep, SavedState>()

/** Adds to what the step has saved, as one command may open several fleets. */
export function saveForPostStep(step: WorkflowStep | undefined, change: SavedState): void {
  if (!step || step.cleansUp) return
  const state = { ...saved.get(step), ...change }
  saved.set(step, state)
  step.saveState('ec2', state)
}

export function noteRebuild({ ec2, id, request }: Ec2Cluster, stage: 'begun' | 'settled'): void {
  if (!request.side) return
  saveForPostStep(request.workflowStep, { rebuilding: stage === 'begun' ? { ...id, region: ec2.region } : undefined })
}
