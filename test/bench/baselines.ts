import { copyFileSync, mkdirSync, mkdtempSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { stringify } from 'yaml'
import { askClusterDns } from '../../src/cluster/network/pod-probe.js'
import { JOINED_FILE } from '../../src/host/paths.js'
import { NODE_READER_ROLE } from '../../src/cluster/network/builtin-network.js'
import { networkAgent } from '../../src/cluster/network/network-agent.js'
import { condaTool, type Lab, type LabHost } from '../lab/lab.js'
import { projectPath } from '../lab/process.js'

const NETWORKS = { podCidr: '10.244.0.0/16', serviceCidr: '10.96.0.0/12', vxlanPort: 8472, apiPort: 6443 }

const CONTAINERD_CONFIG = `version = 3
[plugins.'io.containerd.cri.v1.runtime']
restrict_oom_score_adj = true
[plugins.'io.containerd.cri.v1.runtime'.containerd.runtimes.runc]
runtime_type = 'io.containerd.runc.v2'
options = { SystemdCgroup = true }
[plugins.'io.containerd.cri.v1.images'.pinned_images]
sandbox = 'registry.k8s.io/pause:3.10.1'
`

const KUBELET = `EnvironmentFile=-/var/lib/kubelet/kubeadm-flags.env
ExecStart=/usr/local/bin/kubelet --config /var/lib/kubelet/config.yaml --kubeconfig /etc/kubernetes/kubelet.conf \\
  --bootstrap-kubeconfig /etc/kubernetes/bootstrap-kubelet.conf $KUBELET_KUBEADM_ARGS`

const unit = (service: string) => `[Service]\nRestart=always\n${service}\n[Install]\nWantedBy=multi-user.target\n`

/** The lab's releases, under the names that examples/bake reads. */
export function versionVariables({ versions: { kubernetes, versions } }: Lab) {
  const { containerd, runc, etcd, 'cni-plugins': plugins } = versions
  return { KUBERNETES: kubernetes.version, CONTAINERD: containerd, RUNC: runc, CNI_PLUGINS: plugins, ETCD: etcd }
}

/** kubeadm's defaults, but for what a lab host cannot do without. */
function kubeadmConfig(lab: Lab): string {
  const { KUBERNETES, ETCD } = versionVariables(lab)
  const apiVersion = 'kubeadm.k8s.io/v1beta4'
  return [
    { apiVersion, kind: 'InitConfiguration', nodeRegistration: { ignorePreflightErrors: ['SystemVerification'] } },
    {
      apiVersion,
      kind: 'ClusterConfiguration',
      kubernetesVersion: KUBERNETES,
      networking: { podSubnet: NETWORKS.podCidr },
      etcd: { local: { imageTag: ETCD } },
    },
    { apiVersion: 'kubeproxy.config.k8s.io/v1alpha1', kind: 'KubeProxyConfiguration', conntrack: { maxPerCore: 0 } },
  ]
    .map((document) => stringify(document))
    .join('---\n')
}

/** The pod network and the test of readiness are the product's own, so that all contenders do the same work. */
export function hostFiles(lab: Lab, host: LabHost) {
  return {
    'etc/containerd/config.toml': CONTAINERD_CONFIG,
    'etc/systemd/system/containerd.service': unit(
      'Type=notify\nDelegate=yes\nKillMode=process\nExecStart=/usr/local/bin/containerd',
    ),
    'etc/systemd/system/kubelet.service': unit(KUBELET),
    'etc/systemd/system/pod-network.service': unit('ExecStart=/bin/sh /root/pod-network.sh'),
    'root/pod-network.sh': networkAgent(host, NETWORKS).text.replaceAll(JOINED_FILE, '/root/joined'),
    'root/joined.sh': 'touch /root/joined; systemctl --no-block restart pod-network',
    'root/ask-dns.sh': askClusterDns('10.96.0.10', 'cluster.local').text,
    'root/kubeadm.yaml': kubeadmConfig(lab),
    'root/node-reader.json': JSON.stringify({ apiVersion: 'v1', kind: 'List', items: NODE_READER_ROLE }),
  }
}

function writeFolder(lab: Lab, hosts: LabHost[]): string {
  const cwd = mkdtempSync(join(lab.workspace, 'baseline-'))
  const write = (path: string, content: string) => {
    mkdirSync(dirname(join(cwd, path)), { recursive: true })
    writeFileSync(join(cwd, path), content)
  }
  for (const host of hosts) {
    for (const [path, content] of Object.entries(hostFiles(lab, host))) write(`files/${host.address}/${path}`, content)
  }
  const assignments = Object.entries(versionVariables(lab)).map(([name, value]) => `${name}=${value}\n`)
  write('versions', assignments.join(''))
  // A socket's path must be short.
  const sockets = mkdtempSync(join(lab.gateway.dir, 's'))
  const shared = `ControlMaster auto\nControlPersist 60\nControlPath ${sockets}/%h`
  write('ssh_config', `IdentityFile ${lab.keyFile}\nUserKnownHostsFile ${lab.knownHostsFile}\n${shared}\n`)
  copyFileSync(projectPath('examples/bake/install-programs.sh'), join(cwd, 'install-programs.sh'))
  return cwd
}

/** Each baseline gets ready, untimed, and returns the work to time. */
export function byHand(lab: Lab, hosts: LabHost[]) {
  const cwd = writeFolder(lab, hosts)
  const script = projectPath('test/bench/baseline/by-hand.sh')
  return () => lab.check([script, ...hosts.map(({ address }) => address)], { cwd })
}

export async function ansible(lab: Lab, hosts: LabHost[]) {
  const cwd = writeFolder(lab, hosts)
  const variables = { ...versionVariables(lab), files: join(cwd, 'files'), ansible_python_interpreter: 'python3' }
  const command = [
    ...[join(await condaTool('ansible-core'), 'ansible-playbook'), projectPath('test/bench/baseline/playbook.yml')],
    ...['--inventory', `${hosts.map(({ address }) => address)},`, '--extra-vars', JSON.stringify(variables)],
  ]
  const env = { ANSIBLE_PIPELINING: 'true', ANSIBLE_FORKS: '50', ANSIBLE_SSH_ARGS: `-F ${join(cwd, 'ssh_config')}` }
  // Ansible refuses the sockets that Node gives a child for its streams.
  return () => lab.check(['bash', '-o', 'pipefail', '-c', '"$@" </dev/null 2>&1 | cat', '-', ...command], { cwd, env })
}
