import { QUICK_FAILOVER, syncApiName } from '../host/api-name.js'
import { scriptFile } from '../host/files.js'
import type { Node } from '../host/node.js'
import { UNITS_DIR } from '../host/paths.js'
import { UNSET_PROXY, type Service } from '../host/services.js'
import { sh } from '../remote/sh.js'

export function kubeletService({ facts }: Node, kubelet: string): Service {
  // At boot, cloud-init may have rewritten /etc/hosts, and a swap unit or zram may have turned swap on again.
  const prepare = scriptFile(
    `${facts.binDir}/k8s-bootstrap-prepare`,
    sh`${syncApiName}
[ -z "$(sed 1d /proc/swaps)" ] || swapoff -a`,
  )
  const unit = `[Unit]
Description=kubelet, the Kubernetes node agent
Wants=network-online.target
After=network-online.target swap.target containerd.service
StartLimitIntervalSec=0

[Service]
Restart=always
RestartSec=2

[Install]
WantedBy=multi-user.target
`
  // Named as the packaged kubeadm's drop-in is, to take its place.
  const start = `[Service]
# Go's own resolver gives every address that /etc/hosts has for a name, in order.
Environment=GODEBUG=netdns=go
${QUICK_FAILOVER}
${UNSET_PROXY}
EnvironmentFile=-/var/lib/kubelet/kubeadm-flags.env
EnvironmentFile=-/etc/default/kubelet
EnvironmentFile=-/etc/sysconfig/kubelet
ExecStartPre=-${prepare.path}
ExecStart=
ExecStart=${kubelet} --config=/var/lib/kubelet/config.yaml \\
  --bootstrap-kubeconfig=/etc/kubernetes/bootstrap-kubelet.conf --kubeconfig=/etc/kubernetes/kubelet.conf \\
  $KUBELET_KUBEADM_ARGS $KUBELET_EXTRA_ARGS
`
  return {
    unit: 'kubelet.service',
    files: [
      prepare,
      { path: `${UNITS_DIR}/kubelet.service`, content: unit },
      { path: `${UNITS_DIR}/kubelet.service.d/10-kubeadm.conf`, content: start },
    ],
  }
}
