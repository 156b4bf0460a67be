# The work of by-hand.sh, in as few tasks as Ansible's modules allow.
- hosts: all
  gather_facts: false
  vars:
    github: https://github.com
    kubectl: kubectl --kubeconfig /etc/kubernetes/admin.conf
    control_plane: '{{ groups.all[0] }}'
    containerd_url: '{{ github }}/containerd/containerd/releases/download/v{{ CONTAINERD }}/containerd-static-{{ CONTAINERD }}-linux-amd64.tar.gz'
    cni_url: '{{ github }}/containernetworking/plugins/releases/download/v{{ CNI_PLUGINS }}/cni-plugins-linux-amd64-v{{ CNI_PLUGINS }}.tgz'
    runc_url: '{{ github }}/opencontainers/runc/releases/download/v{{ RUNC }}/runc'
    release: https://dl.k8s.io/release/v{{ KUBERNETES }}/bin/linux/amd64
  tasks:
    - get_url: { url: '{{ item[0] }}', checksum: 'sha256:{{ item[1] }}', dest: '{{ item[2] }}', mode: '755' }
      loop:
        - ['{{ containerd_url }}', '{{ containerd_url }}.sha256sum', /var/tmp/containerd.tgz]
        - ['{{ cni_url }}', '{{ cni_url }}.sha256', /var/tmp/cni.tgz]
        - ['{{ runc_url }}.amd64', '{{ runc_url }}.sha256sum', /usr/local/bin/runc]
        - ['{{ release }}/kubeadm', '{{ release }}/kubeadm.sha256', /usr/local/bin/kubeadm]
        - ['{{ release }}/kubelet', '{{ release }}/kubelet.sha256', /usr/local/bin/kubelet]
        - ['{{ release }}/kubectl', '{{ release }}/kubectl.sha256', /usr/local/bin/kubectl]
    - shell:
        cmd: |
          set -e
          tar -xzf /var/tmp/containerd.tgz -C /usr/local
          mkdir -p /opt/cni/bin && tar -xzf /var/tmp/cni.tgz -C /opt/cni/bin
          echo {{ lookup('pipe', 'tar -cz -C ' ~ files ~ '/' ~ inventory_hostname ~ ' . | base64 -w0') }} | base64 -d | tar -xz -C / --no-overwrite-dir
          sysctl -qw net.ipv4.ip_forward=1 net.bridge.bridge-nf-call-iptables=1
          systemctl -q enable kubelet && systemctl -q enable --now containerd pod-network
    - shell: |
        set -e
        { kubeadm init --config /root/kubeadm.yaml; sh /root/joined.sh; {{ kubectl }} apply -f /root/node-reader.json; } >&2
        kubeadm token create --print-join-command
      when: inventory_hostname == control_plane
      register: init
    - shell: '{{ hostvars[control_plane].init.stdout }} --ignore-preflight-errors SystemVerification && sh /root/joined.sh'
      when: inventory_hostname != control_plane
    - shell: '{{ kubectl }} wait --for condition=Ready --timeout 5m node --all && {{ kubectl }} get serviceaccount default'
      when: inventory_hostname == control_plane
    - shell: until sh /root/ask-dns.sh; do :; done
