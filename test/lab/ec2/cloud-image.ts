import { mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { debianLayer } from '../lab.js'

/** NoCloud is the only source, so that cloud-init never asks a metadata address. The rest would touch the machine. */
const SETTINGS = `
datasource_list: [NoCloud]
network: {config: disabled}
growpart: {mode: "off"}
resize_rootfs: false
locale: false
apt: {preserve_sources_list: true}
manage_etc_hosts: true
`

/** The lab's one machine image: its base system with Debian's cloud-init. */
export function cloudImage(): Promise<string> {
  return debianLayer(['cloud-init'], `echo '${SETTINGS}' >/etc/cloud/cloud.cfg.d/90-lab.cfg`)
}

export async function seedCloudInit(disk: string, instanceId: string, hostname: string, userData: Buffer) {
  const seed = join(disk, 'var/lib/cloud/seed/nocloud')
  await mkdir(seed, { recursive: true, mode: 0o755 })
  await writeFile(join(seed, 'meta-data'), JSON.stringify({ 'instance-id': instanceId, 'local-hostname': hostname }))
  await writeFile(join(seed, 'user-data'), userData)
}
