import { expect, it } from 'vitest'
import { tieOf } from '../../../src/providers/ec2/cluster.js'

it.each([
  ['k8s-0123456789ab', 12],
  ['pr-12', 12],
  ['pr-123', undefined],
  ['staging', undefined],
])('a group with no tied-at tag, named %s, goes with the pull request %s', (name, pullRequest) => {
  const tags = { 'k8s-bootstrap:cluster': name, 'k8s-bootstrap:pull-request': '12' }
  expect(tieOf({ tags }, [])?.pullRequest).toBe(pullRequest)
})
