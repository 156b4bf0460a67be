export const STATE = '/var/lib/k8s-bootstrap'
export const MARK = `${STATE}/mark`
export const JOINED = `${STATE}/node/joined`
export const API_ADDRESSES = `${STATE}/node/control-planes`
export const TRANSACTION = `${STATE}/transaction`
export const SAVED_CA = `${STATE}-ca.`
export const PKI = '/etc/kubernetes/pki'
export const ETCD_PKI = '/etc/etcd-external'
export const BIN = '/usr/local/bin'
export const IMAGES = '/var/lib/containerd/images'
/** Holds the API server's version, as each program's file holds its own. */
export const API_SERVER = '/etc/kubernetes/manifests/kube-apiserver.yaml'

const PROGRAMS = ['kubeadm', 'kubelet', 'kubectl', 'containerd', 'runc', 'cniPlugins']

/** One host of the model. Nearly all of its state is files. */
export class Machine {
  files = new Map<string, string>()
  /** By tag: what each file held before that change. */
  journal = new Map<string, Map<string, string | undefined>>()
  /** The files as an upgrade saved them. */
  saved?: Map<string, string>
  /** Replace or add to what it says of itself, by the keys of the facts script. */
  facts: Record<string, string | string[] | undefined> = {}
  reachable = true
  /** The label of the run that holds its lock. */
  lockedBy?: string
  boots = 1

  constructor(
    readonly name: string,
    readonly address: string,
  ) {}

  get bootId() {
    return `boot-${this.boots}-of-${this.name}`
  }

  get mark() {
    return JSON.parse(this.files.get(MARK) ?? 'null') ?? undefined
  }

  get joined() {
    return this.files.has(JOINED)
  }

  get runsEtcd() {
    return this.files.has(`${ETCD_PKI}/etcd/ca.crt`) || (this.files.has(API_SERVER) && !this.mark?.externalEtcd)
  }

  versionOf(program: string) {
    return this.files.get(`${BIN}/${program}`)
  }

  /** The names below a folder. */
  list(folder: string): string[] {
    return [...this.files.keys()].flatMap((path) =>
      path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : [],
    )
  }

  remove(...folders: string[]) {
    for (const folder of folders) for (const name of this.list(folder)) this.files.delete(`${folder}/${name}`)
  }

  /** Makes a change that `undo` reverses. */
  journalled<Value>(tag: string, change: () => Value): Value {
    const before = new Map(this.files)
    const value = change()
    const entry = this.journal.get(tag) ?? new Map()
    for (const path of [...before.keys(), ...this.files.keys()]) {
      if (before.get(path) !== this.files.get(path) && !entry.has(path)) entry.set(path, before.get(path))
    }
    this.journal.set(tag, entry)
    return value
  }

  undo(tag: string) {
    for (const [path, content] of this.journal.get(tag) ?? []) {
      if (content === undefined) this.files.delete(path)
      else this.files.set(path, content)
    }
    this.journal.delete(tag)
  }

  /** As if its system had been installed anew. */
  wipe() {
    this.files.clear()
    this.journal.clear()
  }

  /** What the facts script prints. */
  describe(): string {
    const { files } = this
    const yes = (is: boolean) => (is ? 'yes' : undefined)
    const hasEtcd = files.has(`${ETCD_PKI}/etcd/ca.crt`)
    const programs = PROGRAMS.filter((name) => this.versionOf(name))
    const facts = {
      clock: String(Math.floor(Date.now() / 1000)),
      system: 'Ubuntu 24.04 LTS',
      machine: 'x86_64',
      hostname: this.name,
      systemd: 'yes',
      glibc: 'glibc 2.39',
      cpus: '2',
      memory: '4000000',
      disk: '20000000',
      cgroup2: 'yes',
      sysctls: 'yes',
      capabilities: '000001ffffffffff',
      'name-server': '10.0.0.2',
      manager: 'apt-get',
      address: ['127.0.0.1', this.address],
      // Through a forwarded port, so that the runner never looks up a host's name.
      ssh: `10.0.0.250 50000 ${this.address} 2222`,
      device: ['lo', 'eth0'],
      'default-address': this.address,
      'containerd-config': files.get('/etc/containerd/config.toml'),
      mark: files.get(MARK),
      ca: files.get(`${PKI}/ca.crt`),
      'own-etcd-ca': files.get(`${ETCD_PKI}/etcd/ca.crt`),
      'etcd-ca': files.get(`${PKI}/etcd/ca.crt`),
      'api-address': files.get(API_ADDRESSES),
      'saved-ca': [...files.keys()].filter((path) => path.startsWith(SAVED_CA)),
      joined: yes(this.joined),
      transaction: yes(files.has(`${TRANSACTION}/record`)),
      etcd: files.has(`${ETCD_PKI}/in-use`) ? 'in-use' : hasEtcd ? 'started' : undefined,
      node: yes(files.has(API_ADDRESSES)),
      'api-server': files.get(API_SERVER),
      state: files.has(`${PKI}/ca.crt`) ? '/etc/kubernetes/kubelet.conf' : undefined,
      ...Object.fromEntries(programs.map((name) => [name, `${BIN}/${name} v${this.versionOf(name)}`])),
      ...this.facts,
    }
    return Object.entries(facts)
      .flatMap(([key, values = []]) => [values].flat().map((value) => value.replace(/^/gm, `${key} `)))
      .join('\n')
  }
}
