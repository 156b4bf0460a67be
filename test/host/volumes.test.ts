import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import type { Facts } from '../../src/host/facts.js'
import { NODE_DIR, VOLUMES_DIR } from '../../src/host/paths.js'
import { withNewVolumes } from '../../src/host/volumes.js'
import { sh } from '../../src/remote/sh.js'

test('a rollback removes only the volumes that are younger than the node and were not seen before', () => {
  const root = mkdtempSync(join(tmpdir(), 'volumes-'))
  onTestFinished(() => rmSync(root, { recursive: true }))
  const script = sh`mkdir -p ${VOLUMES_DIR}/pvc-mounted ${NODE_DIR}
sleep 1.1
mkdir ${VOLUMES_DIR}/pvc-new ${VOLUMES_DIR}/pvc-seen ${VOLUMES_DIR}/other
${withNewVolumes(sh`rmdir ${NODE_DIR}`, { volumes: [`${VOLUMES_DIR}/pvc-seen`] } as Partial<Facts> as Facts)}
ls ${VOLUMES_DIR}`
  const left = execFileSync('sh', ['-eu'], { input: script.text.replaceAll('/var/lib', root), encoding: 'utf8' })
  expect(left).toBe('other\npvc-mounted\npvc-seen\n')
})
