import type { AddonObject } from '../addon.js'

/** Each node's own annotations: where it can be reached, and the ports that it uses, as lists with commas. */
export const ADDRESSES_KEY = 'k8s-bootstrap/addresses'
export const PORTS_KEY = 'k8s-bootstrap/ports'
/** On each Service that we serve. Its message says by which nodes, or why by none. */
export const CONDITION = 'k8s-bootstrap/LoadBalancer'
/** The admission policy and its binding. */
export const GUARD = 'k8s-bootstrap-load-balancer'

export interface ServiceObject extends AddonObject {
  spec?: { type?: string; [field: string]: unknown }
  status?: {
    conditions?: { type: string; message: string }[]
    loadBalancer?: { ingress?: { ip?: string; ports?: { port: number }[] }[] }
  }
}

export const balancerConditionOf = ({ status }: ServiceObject): { message: string } | undefined =>
  status?.conditions?.find(({ type }) => type === CONDITION)
