import { CTR } from '../../host/clients.js'
import { sh, type Script } from '../../remote/sh.js'
import { ETCD_UNIT } from './external.js'

/**
 * Stops a control plane's static pods until its kubelet is started again. Other pods run on, whatever their
 * containers are called. An API server must not outlive a restore, as its cache would be ahead of etcd.
 */
export const haltControlPlane = (nodeName: string): Script => sh`
node=${nodeName}
systemctl stop kubelet
systemctl start containerd
running() {
  ids=$(${CTR} containers list --quiet \
    "labels.\"io.kubernetes.pod.namespace\"==kube-system,labels.\"io.kubernetes.pod.name\"==\"$1-$node\",labels.\"io.kubernetes.container.name\"==$1")
  tasks=$(${CTR} tasks list)
  for id in $ids; do printf '%s\n' "$tasks" | awk -v id="$id" '$1 == id && $3 != "STOPPED" { print id }'; done
}
for name in kube-apiserver kube-controller-manager kube-scheduler etcd; do
  tries=0
  while left=$(running $name) || exit; [ -n "$left" ]; do
    # etcd gets time to write out what it holds. An API server would wait a minute for its watchers.
    if [ $name = etcd ] && [ $tries -lt 30 ]; then signal=SIGTERM; else signal=SIGKILL; fi
    if [ $signal = SIGKILL ] || [ $tries = 0 ]; then
      for id in $left; do ${CTR} tasks kill --signal $signal "$id" 2>/dev/null || :; done
    fi
    [ $((tries += 1)) -lt 150 ] || { echo "$name would not stop." >&2; exit 1; }
    sleep 0.3
  done
done`

export const haltExternalEtcd = sh`systemctl stop ${ETCD_UNIT}`
