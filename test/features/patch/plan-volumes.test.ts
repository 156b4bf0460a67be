import { expect, it } from 'vitest'
import { chooseVolumes } from '../../../src/features/patch/snapshots/plan-volumes.js'

const listing = (...rows: string[]) => `${rows.join('\n')}\n`
const root = (attributes: string, mib: number, free: number) =>
  `volume 253:0 vg root ${attributes} ${mib}.00 ${free}.00`

it('covers each system volume once, and /boot as files', () => {
  const mounts = ['mount / 253:0', 'mount / 253:0', 'mount /var 253:1', 'mount /opt 253:1', 'mount /boot 8:1']
  const others = ['volume 253:1 vg var -wi-ao---- 30000.00 8000.00', 'volume 253:2 vg home -wi-ao---- 90000.00 8000.00']
  expect(chooseVolumes(listing(...mounts, root('-wi-ao----', 10000, 8000), ...others))).toEqual({
    volumes: [
      { group: 'vg', name: 'root', mount: '/', snapshotMib: 2000 },
      { group: 'vg', name: 'var', mount: '/var', snapshotMib: 6000 },
    ],
    paths: ['/boot'],
  })
})

it('takes no more room than a snapshot can use', () => {
  expect(chooseVolumes(listing('mount / 253:0', root('-wi-ao----', 1000, 90000)))).toMatchObject({
    volumes: [{ snapshotMib: 1028 }],
  })
})

it.each([
  ['', 'LVM is not installed'],
  [listing('mount / 8:2'), '/ is not on LVM'],
  [listing('mount / 253:0', 'mount /var 8:3', root('-wi-ao----', 1000, 1000)), '/var is not on LVM'],
  [listing('mount / 253:0', root('Vwi-aotz--', 1000, 1000)), '/ is on a thin volume'],
  [listing('mount / 253:0', root('Owi-aos---', 1000, 1000)), 'a snapshot is being merged into vg/root'],
])('says why it cannot cover a host: %#', (text, reason) => expect(chooseVolumes(text)).toBe(reason))

it('refuses a group with less than a tenth of the volume free', () => {
  expect(() => chooseVolumes(listing('mount / 253:0', root('-wi-ao----', 50000, 4999)))).toThrow('it needs 5000 MiB')
})
