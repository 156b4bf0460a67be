import { DEFAULT_API_PORT } from '../inventory/model.js'
import { sh } from '../remote/sh.js'
import { ADMIN_KUBECONFIG } from './paths.js'

const READ_FLAGS = `/^ *- --secure-port=/ { port = $2 }
/^ *- --bind-address=/ { host = $2 ~ /^[1-9][0-9.]+$/ ? $2 : "" }
END { print (host ? host : "127.0.0.1") ":" (port ? port : ${DEFAULT_API_PORT}) }`.replaceAll('\n', ' ')

/** Expands, within double quotes, to the `host:port` of a control plane's own API server, as its manifest has it. */
export const OWN_API_SERVER = sh`$(cat /etc/kubernetes/manifests/kube-apiserver.yaml 2>/dev/null | awk -F = ${READ_FLAGS})`

/** kubectl's flags for the admin at a control plane's own API server, which answers even if the endpoint does not. */
export const AS_ADMIN_HERE = sh`--kubeconfig ${ADMIN_KUBECONFIG} --server "https://${OWN_API_SERVER}" \
  --tls-server-name kubernetes`
