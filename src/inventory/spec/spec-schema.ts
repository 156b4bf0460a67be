import * as z from 'zod'
import { ansibleSchema } from './ansible.js'
import { downloadsSchema } from './downloads.js'
import { ec2Schema } from './ec2.js'
import { clusterName } from './fields.js'
import { hostsSchema } from './hosts.js'
import { kubernetesSchema } from './kubernetes.js'
import { patchSchema } from './patch.js'
import { proxySchema } from './proxy.js'
import { sshSchema } from './ssh.js'
import { tasksSchema } from './tasks.js'
import { versionsSchema } from './versions.js'

/** A spec has exactly one of these. */
export const HOST_SOURCES = ['hosts', 'ansible', 'ec2'] as const

/** A new section adds its schema here and its reader in read-spec.ts. `npm run schema` then publishes it. */
export const specSchema = z
  .strictObject({
    name: clusterName.describe('The name of the cluster. Default: "default" on existing hosts, generated on EC2.'),
    kubernetes: kubernetesSchema,
    versions: versionsSchema,
    ssh: sshSchema,
    hosts: hostsSchema,
    ansible: ansibleSchema,
    ec2: ec2Schema,
    proxy: proxySchema,
    downloads: downloadsSchema,
    tasks: tasksSchema,
    patch: patchSchema,
  })
  .partial()

export type Spec = z.output<typeof specSchema>
