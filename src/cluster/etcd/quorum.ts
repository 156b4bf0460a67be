import type { EtcdMember } from './members.js'

const majorityOf = (voters: number): number => Math.floor(voters / 2) + 1

/** Whether most voters are healthy now, and after each removal. Those that are down go first, which only helps. */
export function keepsQuorum(
  members: readonly EtcdMember[],
  healthy: readonly EtcdMember[],
  leaving: readonly EtcdMember[],
): boolean {
  const holds = (group: readonly EtcdMember[]): boolean => {
    const voters = group.filter(({ votes }) => votes)
    return voters.filter((voter) => healthy.includes(voter)).length >= majorityOf(voters.length)
  }
  return holds(members) && holds(members.filter((member) => !leaving.includes(member)))
}
