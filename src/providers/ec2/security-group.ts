import { Failure } from '../../core/failure.js'
import { poll } from '../../core/poll.js'
import { newResourceTags, type Ec2Cluster } from './cluster.js'
import { ignoring } from './ec2-error.js'
import { findGroups, type FoundGroup } from './find-resources.js'
import { TAG, tagsFor } from './tags.js'

/** A group's name is unique in its VPC, so of two attempts one makes it and the other finds it. */
export async function createGroup(cluster: Ec2Cluster, vpcId: string, signal: AbortSignal): Promise<FoundGroup> {
  const { ec2, id, run } = cluster
  const GroupName = `k8s-bootstrap/${id.repository}/${id.name}`
  const tags = {
    Name: id.name,
    ...newResourceTags(cluster),
    ...(run.pullRequest === undefined ? {} : { [TAG.pullRequest]: String(run.pullRequest) }),
    ...(run.replaces === undefined ? {} : { [TAG.replaces]: run.replaces }),
  }
  const request = {
    GroupName,
    Description: `Kubernetes cluster ${id.name} of ${id.repository}`,
    VpcId: vpcId,
    TagSpecifications: tagsFor(['security-group'], tags),
  }
  return poll(
    async () => {
      const made = await ec2.call('CreateSecurityGroup', request, signal).catch(ignoring(/^InvalidGroup\.Duplicate$/))
      return made ? { id: made.GroupId!, vpcId, tags } : (await findGroups(ec2, id, signal))[0]
    },
    {
      signal,
      intervalMs: ec2.pace.pollMs,
      timeoutMs: ec2.pace.lagMs,
      onTimeout: () =>
        new Failure(`${vpcId} has a security group named ${GroupName} that does not carry this cluster's tags.`, {
          fix: 'Delete that group, or give the cluster another name.',
        }),
    },
  )
}
