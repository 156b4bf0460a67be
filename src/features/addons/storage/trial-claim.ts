import { refusedAs } from '../../../cluster/kube/waits.js'
import { waitUntil, type Lack } from '../../../engine/wait-until.js'
import type { AddonContext } from '../addon.js'
import { CLASS_NAME, NAMESPACE } from './local-path.js'

const NAME = 'k8s-bootstrap-trial'
export const TRIAL_CLAIM = { object: `persistentvolumeclaim/${NAME}`, namespace: NAMESPACE }

/** A short wait need not say why. */
const QUIET_MS = 30_000
const WAIT = { intervalMs: 500, minutes: 3, fix: `Look at the pods in the namespace ${NAMESPACE}, and at their logs.` }

/** Has a volume made and deleted. A claim that gets none stays, for the user to look at. */
export async function tryClaim(context: AddonContext): Promise<void> {
  const { kube, leader, signal } = context
  const nodes = (await kube.nodes(signal)).filter(({ ready }) => ready)
  const node = nodes.find(({ taints }) => taints.length === 0) ?? leader
  // What the scheduler would write for the claim's first pod.
  const annotations = { 'volume.kubernetes.io/selected-node': node.name }
  const spec = {
    storageClassName: CLASS_NAME,
    accessModes: ['ReadWriteOnce'],
    resources: { requests: { storage: '1Mi' } },
  }
  const metadata = { name: NAME, namespace: NAMESPACE, annotations }
  await kube.apply([{ apiVersion: 'v1', kind: 'PersistentVolumeClaim', metadata, spec }], signal)

  const waitFor = (lacking: string, holds: () => Promise<unknown>): Promise<void> => {
    const quietUntil = Date.now() + QUIET_MS
    const findLack = async (): Promise<Lack | undefined> =>
      (await holds()) ? undefined : { lacking, output: Date.now() < quietUntil ? '' : await readWarnings(context) }
    return waitUntil(() => findLack().catch(refusedAs(lacking)), context, WAIT)
  }
  let volume: string | undefined
  await waitFor(`a trial claim to get a volume on ${node.name}`, async () => {
    const claim = await kube.get<{ spec: { volumeName?: string } }>(TRIAL_CLAIM, signal)
    return (volume = claim?.spec.volumeName)
  })
  await kube.delete(TRIAL_CLAIM, signal, { wait: false })
  await waitFor(
    `the trial claim's volume to be deleted from ${node.name}`,
    async () => !(await kube.get({ object: `persistentvolume/${volume}` }, signal)),
  )
}

async function readWarnings({ kube, signal }: AddonContext): Promise<string> {
  const answer = await kube.raw(`/api/v1/namespaces/${NAMESPACE}/events?fieldSelector=type=Warning`, signal)
  return (JSON.parse(answer) as { items: { message: string }[] }).items.map(({ message }) => message).join('\n')
}
