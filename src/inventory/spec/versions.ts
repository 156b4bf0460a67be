import * as z from 'zod'
import type { ComponentVersions } from '../model.js'
import { matching } from './fields.js'

const exact = (example: string): z.ZodType<string> =>
  matching(/^[vV]?\d+\.\d+\.\d+(-[0-9A-Za-z.-]+)?$/, 'an exact version', `Write it like ${example}.`).transform(
    (typed) => typed.replace(/^v/i, ''),
  )

export const versionsSchema = z
  .strictObject({
    containerd: exact('2.3.4').describe('The containerd release to install.'),
    runc: exact('1.4.3').describe('The runc release to install.'),
    'cni-plugins': exact('1.9.1').describe('The release of the CNI reference plugins to install.'),
    etcd: exact('3.6.8-0').describe("The tag of the etcd image. Default: kubeadm's."),
  })
  .partial()
  .describe('Exact versions of the parts beside Kubernetes.')

export function readVersions(section: z.output<typeof versionsSchema> = {}): ComponentVersions {
  const { 'cni-plugins': cniPlugins, ...rest } = section
  return { ...rest, ...(cniPlugins && { cniPlugins }) }
}
