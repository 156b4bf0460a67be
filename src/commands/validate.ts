import type { Ec2Settings, Member } from '../inventory/model.js'
import { loginUser } from '../providers/ec2/image-catalogue.js'
import { listEc2Members } from '../providers/ec2/members.js'
import { checkUserFiles } from './check-user-files.js'
import { limitedTo, type Job } from './job.js'

type Listed = Member & { login: { address: string | null; port: number; user: string } }

export function validate(job: Job): void {
  const { source, name: clusterName } = job.inventory
  const hosts: readonly Listed[] = source.kind === 'existing' ? source.hosts : toBeLaunched(source.ec2)
  checkUserFiles(job.inventory, hosts, job.inventory.patch)
  // No error, as a spec that is only for `status` or `down` needs none.
  if (source.kind === 'ec2' && clusterName !== undefined && source.ec2.ttl === undefined) {
    job.front.log.warn('`up` will refuse this cluster, as it has a name and no `ttl`.')
  }
  const limit = limitedTo(job, hosts)
  const selected = limit && new Set(limit)
  const resolvedHosts = hosts
    .filter(({ name }) => selected?.has(name) ?? true)
    .map(({ name, login: { address, port, user }, roles, groups, vars }) => ({
      ...{ name, address, port, user, roles, groups },
      vars: job.request.showVars ? vars : undefined,
    }))
  job.report({ clusterName, resolvedHosts })
}

function toBeLaunched(ec2: Ec2Settings): Listed[] {
  const login = { address: null, port: ec2.ssh.port, user: loginUser(ec2) }
  return listEc2Members(ec2).map((member) => ({ ...member, login }))
}
