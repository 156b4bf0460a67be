import type { Cluster } from '../../cluster/cluster.js'
import { done } from '../../engine/step.js'
import { QUICK_FAILOVER } from '../../host/api-name.js'
import { changeUnless } from '../../host/change.js'
import { scriptFile } from '../../host/files.js'
import type { Node } from '../../host/node.js'
import { ADMIN_KUBECONFIG, KUBELET_KUBECONFIG, UNITS_DIR } from '../../host/paths.js'
import { serviceIsUp, startService, UNSET_PROXY } from '../../host/services.js'
import { API_PORT } from '../../inventory/model.js'
import { lines, sh, type Script } from '../../remote/sh.js'
import type { HostPart } from './addon.js'

export interface HostService {
  /** Its unit and its program are k8s-bootstrap-NAME. */
  name: string
  /** Such as "the load balancer". */
  about: string
  /** Default: `control-planes`. */
  on?: HostPart['on']
  /** Runs for good, with `kube` for kubectl: as the admin on control planes, and as the kubelet on `nodes`. */
  script(node: Node, cluster: Cluster): Script
}

const LOGINS = {
  'control-planes': sh`--kubeconfig ${ADMIN_KUBECONFIG} --server ${`https://127.0.0.1:${API_PORT}`} --tls-server-name kubernetes`,
  nodes: sh`--kubeconfig ${KUBELET_KUBECONFIG}`,
}

/** A shell script that systemd keeps running, which needs no image and no pod network. */
export function hostService({ name, about, on = 'control-planes', script }: HostService): HostPart {
  const program = `k8s-bootstrap-${name}`
  const unit = `${program}.service`
  const pathsOn = ({ facts }: Node): [string, string] => [`${facts.binDir}/${program}`, `${UNITS_DIR}/${unit}`]
  const defineKube = sh`kube() { kubectl ${LOGINS[on]} --cache-dir ${`/run/${program}/cache`} --request-timeout 20s "$@"; }`
  return {
    name: `Run ${about}`,
    on,
    add(node, cluster, context) {
      const [path, unitPath] = pathsOn(node)
      const content = `[Unit]
Description=k8s-bootstrap: ${about}
Wants=network-online.target
After=network-online.target
StartLimitIntervalSec=0

[Service]
Environment=PATH=${node.facts.binDir}:/usr/sbin:/usr/bin:/sbin:/bin GODEBUG=netdns=go
${QUICK_FAILOVER}
${UNSET_PROXY}
RuntimeDirectory=${program}
ExecStart=${path}
Restart=always
RestartSec=1

[Install]
WantedBy=multi-user.target
`
      const files = [scriptFile(path, lines(defineKube, script(node, cluster))), { path: unitPath, content }]
      const change = { detail: `start ${unit}`, script: startService({ unit, files }), units: [unit] }
      return changeUnless(serviceIsUp({ unit, files }), node, change, context)
    },
    remove(node, _, context) {
      if (!node.facts.joined) return done()
      const [path, unitPath] = pathsOn(node)
      const script = sh`
[ ! -e ${unitPath} ] || systemctl -q disable --now ${unit}
rm -f ${path} ${unitPath}
systemctl daemon-reload`
      return changeUnless(
        sh`[ ! -e ${path} ] && [ ! -e ${unitPath} ]`,
        node,
        { detail: `remove ${unit}`, script },
        context,
      )
    },
  }
}
