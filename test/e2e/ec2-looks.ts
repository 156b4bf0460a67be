import type { Ec2Lab } from '../lab/ec2/ec2-lab.js'
import { GITHUB_TOKEN } from '../lab/ec2/github.js'

export const COMMENT = { comment: 'true', 'github-token': GITHUB_TOKEN }

/** What tests ask of the lab's EC2, once that has started. */
export const looksAt = (ec2: () => Ec2Lab) => ({
  instanceOf: (member) => ec2().front.instances.live.findLast(({ tags }) => tags['k8s-bootstrap:member'] === member),
  commentsOn: (number) =>
    ec2()
      .github.comments.filter(({ issue }) => issue === number)
      .map(({ body }) => body),
  isOpen: async (address, port) =>
    (await ec2().lab.run(['timeout', '2', 'bash', '-c', `</dev/tcp/${address}/${port}`])).code === 0,
})
