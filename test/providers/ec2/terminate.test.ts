import { expect, test } from 'vitest'
import { readInstance } from '../../../src/providers/ec2/find-resources.js'
import { terminate } from '../../../src/providers/ec2/terminate.js'

test.each([
  ['a cluster that goes', true, [true], true],
  ['one with a volume that stays, which a power cut could damage', true, [true, false], undefined],
  ['a node of a cluster that stays', false, [true], undefined],
])('the shutdown of %s', async (_, abruptly, deleted, isSkipped) => {
  const BlockDeviceMappings = deleted.map((DeleteOnTermination) => ({ Ebs: { DeleteOnTermination } }))
  const sent = []
  const ec2 = { call: async (_, request) => sent.push(request) }
  await terminate(ec2, [readInstance({ InstanceId: 'i-1', BlockDeviceMappings })], { abruptly })
  expect(sent).toEqual([{ InstanceIds: ['i-1'], SkipOsShutdown: isSkipped }])
})
