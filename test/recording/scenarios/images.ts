import { dockerArchive } from '../image-archives.js'
import { after, fresh, running, type Scenarios } from '../scenario.js'
import type { Testbed } from '../testbed.js'

export const dockerConfigOf = (logins: Record<string, string>) =>
  JSON.stringify({
    auths: Object.fromEntries(Object.entries(logins).map(([registry, login]) => [registry, { auth: btoa(login) }])),
  })

const withLogins = (testbed: Testbed) => {
  testbed.env.K8S_BOOTSTRAP_DOCKER_CONFIG = dockerConfigOf({ 'registry.k8s.io': 'ci:first-secret' })
}

async function loadThird(testbed: Testbed) {
  testbed.files['old.tar'] = dockerArchive(['shop:old'], 'old')
  testbed.files['shop.tar'] = dockerArchive(['shop:ci'], 'one')
  await testbed.prepare('deploy --images shop.tar,old.tar')
  // What an earlier run replaced.
  testbed.host('w1').files.set(`/var/lib/containerd/loaded/sha256:${'0'.repeat(64)}`, `sha256:${'0'.repeat(64)}`)
  testbed.files['shop.tar'] = dockerArchive(['shop:ci'], 'two')
  withLogins(testbed)
}

export const SCENARIOS: Scenarios = {
  'up-with-logins': ['ok', after(fresh('cp1'), 'up', withLogins)],
  'deploy-images': ['ok', after(running('cp1 w1'), 'deploy --images shop.tar', loadThird)],
}
