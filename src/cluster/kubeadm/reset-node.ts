import { syncApiName } from '../../host/api-name.js'
import { defineCtr } from '../../host/clients.js'
import { removeNodeFiles } from '../../host/kubeadm-files.js'
import { CONTAINERD_SOCKET, JOINED_FILE, NODE_DIR } from '../../host/paths.js'
import { defineRemoveTree } from '../../host/remove-tree.js'
import { lines, sh, shellFile } from '../../remote/sh.js'
import { NETWORK_UNIT } from '../network/builtin-network.js'
import { resetNetwork } from '../network/reset-network.js'

/**
 * Makes a node a plain host again, from any state in between, and leaves the binaries installed.
 * It needs no API server. Only for hosts that bear our mark, which tells what is ours.
 */
export const resetNode = sh`
${defineRemoveTree}
${defineCtr}
${shellFile('cluster/kubeadm/remove-pods.sh', { JOINED_FILE, NETWORK_UNIT, CONTAINERD_SOCKET })}
${removeNodeFiles}
(cd /opt && rmdir -p libexec/kubernetes/kubelet-plugins/volume/exec) 2>/dev/null || :
${resetNetwork}
remove_tree ${NODE_DIR} /run/k8s-bootstrap.cache
${syncApiName}`

export const resetNodeIfAny = lines(sh`if [ -d ${NODE_DIR} ]; then`, resetNode, sh`fi`)
