import { limitedTo, type Job } from './job.js'

export function validate(job: Job): void {
  const { source, name: clusterName } = job.inventory
  const hosts = source.kind === 'existing' ? source.hosts : []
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
