import { orTimeout } from '../../../core/abortable.js'
import { BadInput } from '../../../core/bad-input.js'
import { done, RUNNER, type Step } from '../../../engine/step.js'
import { DEFAULT_KUBERNETES_VERSION } from '../../../inventory/kubernetes-version.js'
import type { Inventory } from '../../../inventory/model.js'
import { mirrored, withoutLogin } from '../../../downloads/mirrors.js'
import { HttpError, Web } from '../../../downloads/web.js'
import {
  cniPluginsArtifact,
  containerdArtifact,
  kubernetesArtifact,
  newestPatchUrl,
  runcArtifact,
} from '../../../downloads/artifacts.js'
import { parseManifests } from '../../../cluster/manifests/read-manifests.js'

/** For when no host can be asked. Hosts may reach more than the runner does, so only "no such file" counts. */
export function askFromRunner({ kubernetes, versions, downloads, proxy }: Inventory): Step {
  const { version = DEFAULT_KUBERNETES_VERSION } = kubernetes
  const { containerd, runc, cniPlugins } = versions
  const lists = [
    version.split('.').length === 2
      ? newestPatchUrl(version)
      : kubernetesArtifact('kubeadm', version, 'amd64').checksumUrl,
    containerd && containerdArtifact(containerd, 'amd64', '2.35').checksumUrl,
    runc && runcArtifact(runc, 'amd64').checksumUrl,
    cniPlugins && cniPluginsArtifact(cniPlugins, 'amd64').checksumUrl,
  ].flatMap((url) => url || [])
  const manifests = kubernetes.manifests.flatMap((source) => ('url' in source ? source.url : []))
  return {
    name: 'Dry-run the downloads from the runner',
    alwaysShown: true,
    hosts: [RUNNER],
    async check(context) {
      const web = new Web(proxy?.ca)
      const signal = orTimeout(context.signal, 30_000)
      const ask = async (url: string): Promise<void> => {
        try {
          const bytes = await web.bytes(mirrored(url, downloads), { signal })
          if (manifests.includes(url)) parseManifests(bytes.toString(), withoutLogin(url))
        } catch (thrown) {
          if (thrown instanceof BadInput || (thrown instanceof HttpError && thrown.status === 404)) throw thrown
        }
      }
      await Promise.all([...lists, ...manifests].map(ask))
      return done()
    },
  }
}
