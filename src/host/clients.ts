import { lines, sh, shellFile, type Script } from '../remote/sh.js'
import { CONTAINERD_SOCKET } from './paths.js'

/** containerd's own client, on the kubelet's images and containers. Hosts need have no crictl. */
export const CTR = sh`ctr --address ${CONTAINERD_SOCKET} --namespace k8s.io`
export const defineCtr = sh`k8s_ctr() { ${CTR} "$@"; }`
export const defineImageFiles = lines(defineCtr, shellFile('host/image-files.sh'))

/** For Go binaries that run briefly. kubectl and kubeadm spend a third of their start on collecting garbage. */
export const QUICK_START = sh`GOGC=800`

/** From stdin. `--local` skips the transfer service, which doubles the time. containerd 1.6 has neither. */
export function importImages({ local }: { local: boolean }): Script {
  return lines(
    local && sh`has_local=$(ctr images import --help | grep -e --local || :)`,
    sh`${CTR} images import ${local ? sh`\${has_local:+--local}` : []} - >/dev/null`,
  )
}
