import { allWords, words } from '../shell-text.js'
import type { Arrival, Kind } from './kind.js'

export const LOGINS = '/var/lib/kubelet/config.json'
/** A file for each loaded tag, which holds the image's ID. */
export const LOADED = '/var/lib/containerd/loaded'

/** The model has no manifests, so a tag points straight at its ID. */
function listStore({ machine }: Arrival) {
  const rows = machine.list(LOADED).flatMap((name) => {
    const id = machine.files.get(`${LOADED}/${name}`)
    if (name === id) return `${id} type ${id} k8s-bootstrap=loaded`
    return [
      `${name} type ${id} io.cri-containerd.pinned=pinned,k8s-bootstrap=loaded`,
      `${id} type ${id} k8s-bootstrap=loaded`,
    ]
  })
  return `${rows.join('\n')}\n\n`
}

function pin({ text, machine }: Arrival) {
  const names = allWords(text, /images label WORD 'io/).map(([name]) => name)
  const ids = allWords(text, /images label WORD 'k8s-bootstrap/).map(([id]) => id)
  for (const [index, name] of names.entries()) machine.files.set(`${LOADED}/${name}`, ids[index])
}

export const IMAGES: Kind[] = [
  {
    name: 'read-logins',
    has: /^for file in '\/var\/lib\/kubelet\/config\.json'/,
    reads: true,
    answer: ({ machine }) => machine.files.get(LOGINS),
  },
  { name: 'give-logins', has: /^(?![^]*do keep "\$file")[^]*(config\.json|hosts\.toml)\.part/ },
  { name: 'list-image-store', has: /images list; echo; ctr .* content list/, reads: true, answer: listStore },
  { name: 'load-images', has: /sha256:[^]*images import/ },
  { name: 'pin-loaded-images', has: 'containerd has not taken up', answer: pin },
  {
    name: 'tidy-images',
    has: /^ctr .* images (remove 'sha256:|label \S+ 'io\.cri-containerd\.pinned=')/m,
    answer: ({ text, machine }) => void machine.files.delete(`${LOADED}/${words(text, /images label WORD/)[0]}`),
  },
  { name: 'list-workloads', has: 'cronjobs,jobs,pods --all-namespaces', reads: true, answer: () => ({ items: [] }) },
  { name: 'restart-workload', has: 'kubectl.kubernetes.io/restartedAt' },
]
