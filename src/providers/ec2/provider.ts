import type { Provider } from '../provider.js'
import { Ec2, type Ec2Options } from './api.js'
import { listInstances } from './find-resources.js'
import { listClusters } from './list-clusters.js'
import { openEc2 } from './open.js'
import { resumeInPostStep } from './post-step.js'
import { planReaping } from './reap-clusters.js'
import { findAddressTowards, findPublicAddress, type RunnerAddressLookup } from './runner-address.js'
import { ec2Section, lacksTtl } from './spec.js'

/** Instances on AWS EC2. `options` is for tests. */
export function ec2Provider(options: Ec2Options & Partial<RunnerAddressLookup> = {}): Provider {
  return {
    name: ec2Section.key,
    section: ec2Section,
    makesMachines: true,
    warnings: (inventory) =>
      lacksTtl(inventory) ? ['`up` will refuse this cluster, as it has a name and no `ec2.ttl`.'] : [],
    open: (request) => openEc2(request, { findPublicAddress, findAddressTowards, ...options }),
    reap: (request) => planReaping(request, options),
    list: (request) => listClusters(request, options),
    resume: resumeInPostStep,
    async findInstances({ region, profile, filters }, login, signal) {
      return listInstances(await Ec2.open(region, login, { client: { profile } }), filters, signal)
    },
  }
}
