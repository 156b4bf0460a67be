import type { LabHost } from '../lab/host.js'

/** All that a run could leave behind on a host, as text to compare: files, services, devices, rules and packages. */
export function hostState(host: LabHost): Promise<string> {
  return host.check(`
    find /etc /opt /root /home /usr/local /var/lib/containerd /var/lib/kubelet -type f ! -name ld.so.cache ! -name .sudo_as_admin_successful -exec md5sum {} + | sort -k 2
    find /etc /opt /usr/local -type l | sort
    ls -d /var/lib/k8s-bootstrap /var/lib/etcd /etc/kubernetes /etc/containerd /opt/cni 2>/dev/null || :
    ps -eo comm= | grep -E 'kube|containerd|etcd|coredns|k8s|busybox' | sort -u
    ip -o link | cut -d : -f 2 | cut -d @ -f 1
    iptables-save 2>/dev/null | grep -E '^-A|KUBE|CNI' || :
    grep -E 'kubelet|containerd' /proc/mounts | cut -d ' ' -f 2
    cat /proc/sys/net/ipv4/ip_forward
    dpkg-query -W | md5sum`)
}

/** Changes when the kubelet, containerd, the pod network or any container is started anew. */
export function nodeProcesses(host: LabHost): Promise<string> {
  return host.check(`
    systemctl show -p InvocationID kubelet containerd k8s-bootstrap-network
    ctr -n k8s.io tasks list | grep RUNNING | sort`)
}

/** Makes one kubeadm command run this script instead, until the returned function is called. */
export async function interceptKubeadm(host: LabHost, command: string, script: string) {
  const path = '/usr/local/sbin/kubeadm'
  const input = `#!/bin/sh\nif [ "$1" = ${command} ]; then\n${script}\nfi\nexec /usr/local/bin/kubeadm "$@"\n`
  await host.check(`cat >${path}; chmod 755 ${path}`, { input })
  return () => host.check(`rm ${path}`)
}
