import * as z from 'zod'
import { hostPattern } from './fields.js'

export const ansibleSchema = z
  .strictObject({
    inventory: z.string().min(1).describe('An INI, YAML or JSON file, a folder of them, or an inventory script.'),
    groups: z
      .strictObject({
        'control-plane': hostPattern.describe('A host pattern for the control planes.'),
        workers: hostPattern.describe('A host pattern for the workers.'),
        etcd: hostPattern.describe('A host pattern for the etcd members.'),
      })
      .partial()
      .optional()
      .describe('Which hosts have which role, where the names of the groups do not say.'),
  })
  .describe('Hosts from an Ansible inventory.')
