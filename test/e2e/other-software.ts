import type { LabHost } from '../lab/host.js'

/** Puts another owner's files, mounts, rules and devices in every place that a cluster uses too. `name` tells each lot apart. */
export function addOtherSoftware(host: LabHost, name: string, { etcd = true } = {}): Promise<string> {
  // Not /var/log/pods: once a minute, a kubelet deletes all there that is not of its pods.
  const etcdDirs = etcd ? '/var/lib/etcd /var/lib/etcd/default/member' : ''
  return host.check(`
    mine=mine-${name}
    for dir in ${etcdDirs} /etc/kubernetes /etc/kubernetes/audit /etc/kubernetes/pki /etc/kubernetes/pki/etcd \
      /etc/kubernetes/tmp /etc/cni/net.d /etc/containerd /opt/cni/bin /opt/containerd /var/lib/cni/networks/podman \
      /var/lib/kubelet /var/lib/kubelet/pki /var/lib/kubelet/plugins/csi /var/lib/containerd /var/log/containers; do
      mkdir -p $dir; echo precious >$dir/$mine
    done
    mkdir -p /etc/kubernetes/manifests /srv/$mine
    cat >/etc/kubernetes/manifests/$mine.yaml <<END
{apiVersion: v1, kind: Pod, metadata: {name: $mine}, spec: {hostNetwork: true, containers: [{name: a, image: busybox, command: [sleep, 1d]}]}}
END
    echo precious >/srv/$mine/$mine
    for dir in /etc/kubernetes /var/lib/kubelet /var/lib/containerd /opt/cni; do
      mkdir $dir/$mine.mount; mount --bind /srv/$mine $dir/$mine.mount
    done
    for chain in KUBE-$mine CNI-$mine; do
      for table in filter nat; do
        iptables -t $table -N $chain; iptables -t $table -A $chain -j RETURN; iptables -t $table -A OUTPUT -j $chain
      done
    done
    iptables -A FORWARD -s 192.0.2.0/24 -m comment --comment "k8s-bootstrap is not $mine" -j ACCEPT
    ip link add $mine type bridge`)
}

/** Runs a container where Docker would, in a containerd that is there. */
export function startContainer(host: LabHost): Promise<string> {
  return host.check(`
    ctr -n moby images pull docker.io/library/busybox:latest
    ctr -n moby run --detach --null-io docker.io/library/busybox:latest mine sleep 1d`)
}

export function containerState(host: LabHost): Promise<string> {
  return host.check(`ctr -n moby tasks list | awk '$1 == "mine" { print $3 }'`)
}

export function otherSoftware(host: LabHost): Promise<string> {
  return host.check(`
    find /etc /opt /srv /var/lib /var/log -name 'mine-*' -type f -exec md5sum {} + | sort -k 2
    grep mine- /proc/mounts | cut -d ' ' -f 2 | sort
    iptables-save | grep mine- | sed 's/ \\[.*//'
    ip -o link | grep -o 'mine-[a-z]*'`)
}
