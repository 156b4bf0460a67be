import * as z from 'zod'
import { DURATION_FIX, DURATION_PATTERN, parseDuration } from '../../core/duration.js'
import type { Ec2Pool, Ec2Settings } from '../model.js'
import { groupName, labels, matching, oneOrMany, taints, wholeNumber } from './fields.js'
import type { SpecKey } from './spec-key.js'
import type { SshDefaults } from './ssh.js'

const IMAGES = ['ubuntu-24.04', 'ubuntu-22.04', 'debian-12', 'debian-13', 'al2023', 'rocky-9', 'flatcar']

export const ttlSchema = matching(new RegExp(`^(never|${DURATION_PATTERN})$`), 'a duration or "never"', DURATION_FIX)
  .transform((typed): NonNullable<Ec2Settings['ttl']> =>
    typed === 'never' ? typed : { ms: parseDuration(typed) ?? 0 },
  )
  .refine((ttl) => ttl === 'never' || ttl.ms > 0, 'It must be longer than zero. For no expiry, write "never".')

const poolKeys = {
  count: wholeNumber(0, 1000).describe('How many instances. Default: 1.'),
  type: oneOrMany(matching(/^[a-z][a-z0-9-]*\.[a-z0-9-]+$/, 'an instance type', 'Write it like t3.medium.'))
    .refine((types) => types.length > 0, 'It must not be empty.')
    .describe('An instance type, or several in order of preference. Default: t3.medium.'),
  disk: wholeNumber(8, 16384).describe('The size of the root disk in GiB. Default: 30.'),
  labels,
  taints,
}

const workerPool = z
  .strictObject({ name: groupName.describe('Also a group for host patterns.'), ...poolKeys })
  .partial()

export const ec2Schema = z
  .strictObject({
    region: matching(/^[a-z]{2,4}(-[a-z]+)+-\d+$/, 'an AWS region', 'Write it like eu-west-1.').describe(
      "Default: the AWS SDK's.",
    ),
    image: z
      .union([z.enum(IMAGES), z.string().regex(/^ami-[0-9a-f]{8,17}$/, { abort: true })])
      .describe('A system by name, or an AMI id. Default: ubuntu-24.04.'),
    ttl: ttlSchema.describe('How long the cluster may live, such as 4h, or never.'),
    'control-plane': z.strictObject(poolKeys).partial().describe('The control plane instances.'),
    workers: oneOrMany(workerPool).describe('One pool of workers, or a list of named pools.'),
  })
  .partial()
  .describe('Instances to launch.')

export function readEc2(section: z.output<typeof ec2Schema> = {}, ssh: SshDefaults, at: SpecKey): Ec2Settings {
  const pools = [toPool('control-plane', 'control-plane', section['control-plane'] ?? {})]
  for (const [index, pool] of (section.workers ?? []).entries()) {
    const { name = 'workers' } = pool
    const poolKey = at.child('workers', index)
    if (pools.some((other) => other.name === name) && !poolKey.child('name').isRefused) {
      poolKey.child('name').report(`Another pool is named "${name}".`, 'Give each pool its own name.')
    }
    pools.push(toPool(name, 'worker', pool))
  }
  return {
    region: section.region,
    image: section.image ?? 'ubuntu-24.04',
    ttl: section.ttl,
    pools,
    ssh: { user: ssh.user, port: ssh.port, bastion: ssh.bastion },
  }
}

function toPool(name: string, role: Ec2Pool['role'], pool: z.output<typeof workerPool>): Ec2Pool {
  const { count = 1, type: types = ['t3.medium'], disk: diskGib = 30, labels = {}, taints = [] } = pool
  return { name, role, count, types, diskGib, labels, taints }
}
