import type { Ec2Pool, Ec2Settings, Member } from '../../inventory/model.js'
import { memberPrefix } from '../../inventory/spec/ec2.js'

export interface Ec2Member extends Member {
  pool: Ec2Pool
  /** Its place in the pool, from 0. */
  index: number
}

/** The hosts that the pools call for: `control-plane-1`, `worker-1`, `POOL-1` and so on. */
export function listEc2Members({ pools }: Pick<Ec2Settings, 'pools'>): Ec2Member[] {
  return pools.flatMap((pool) =>
    Array.from({ length: pool.count }, (_, index) => {
      const name = `${memberPrefix(pool.name)}-${index + 1}`
      const { role, labels, taints } = pool
      return { name, nodeName: name, roles: [role], groups: [pool.name], labels, taints, vars: {}, pool, index }
    }),
  )
}
