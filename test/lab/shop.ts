// What examples/shop needs of a lab.
import { cpSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { stringify } from 'yaml'
import { GIVEN_PARTS, serveGiven } from './given.js'
import type { Lab } from './lab.js'
import { projectPath } from './process.js'
import { serveIngress } from './setup/ingress-site.js'

/** In place of the `storage` add-on. */
const VOLUME = {
  apiVersion: 'v1',
  kind: 'PersistentVolume',
  metadata: { name: 'shop' },
  spec: { accessModes: ['ReadWriteOnce'], capacity: { storage: '1Gi' }, hostPath: { path: '/var/tmp' } },
}

/**
 * Puts the application in a folder, and gives the keys of a spec that runs it here. Three of the add-ons have no package,
 * so `all` takes the lab's given folder. Without it there is the ingress, and a volume that is made by hand.
 */
export async function setUpShop(lab: Lab, addons: 'all' | 'ingress', folder = lab.workspace) {
  cpSync(projectPath('examples/shop'), folder, { recursive: true })
  const { kubernetes } = lab.versions
  const versions = { ...lab.versions.versions, ...(await serveIngress(lab)) }
  if (addons === 'all')
    return { addons, kubernetes, versions: { ...versions, ...(await serveGiven(lab, ...GIVEN_PARTS)) } }
  writeFileSync(join(folder, 'chart/templates/volume.yaml'), stringify(VOLUME))
  return { addons: [addons], kubernetes, versions }
}
