import { expect, test } from 'vitest'
import { disksFor } from '../../../src/providers/ec2/find-image.js'

test("no disk of an image outlives its instance, whatever the image's own setting", () => {
  const BlockDeviceMappings = [
    { DeviceName: '/dev/sdb', Ebs: { DeleteOnTermination: false, VolumeSize: 100 } },
    { DeviceName: '/dev/sdc', VirtualName: 'ephemeral0' },
    { DeviceName: '/dev/xvda', Ebs: { DeleteOnTermination: false, VolumeSize: 8 } },
  ]
  const Ebs = { Encrypted: true, DeleteOnTermination: true }
  expect(disksFor({ RootDeviceName: '/dev/xvda', BlockDeviceMappings }, 30)).toEqual([
    { DeviceName: '/dev/xvda', Ebs: { ...Ebs, VolumeType: 'gp3', VolumeSize: 30 } },
    { DeviceName: '/dev/sdb', Ebs },
  ])
})
