import type { Cluster } from '../../cluster/cluster.js'
import { AS_ADMIN_HERE } from '../../host/api-server.js'
import { changeUnless, type JournalledScript } from '../../host/change.js'
import type { Node } from '../../host/node.js'
import { KUBELET_KUBECONFIG, UNITS_DIR } from '../../host/paths.js'
import { scriptService, serviceIsUp, startService } from '../../host/services.js'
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
  script: (node: Node, cluster: Cluster) => Script | Promise<Script>
  /** Takes back what it has done, once it has been removed or rolled back from a node that stays. */
  afterStop?: (node: Node, signal: AbortSignal) => Promise<void>
}

/** A shell script that systemd keeps running, which needs no image and no pod network. */
export function hostService({ name, about, on = 'control-planes', script, afterStop }: HostService): HostPart {
  const program = `k8s-bootstrap-${name}`
  const unit = `${program}.service`
  const login = on === 'nodes' ? sh`--kubeconfig ${KUBELET_KUBECONFIG}` : AS_ADMIN_HERE
  const pathsOn = ({ facts }: Node): [string, string] => [`${facts.binDir}/${program}`, `${UNITS_DIR}/${unit}`]
  return {
    name: `Run ${about}`,
    on,
    async add(node, cluster, context) {
      const [, unitPath] = pathsOn(node)
      const defineKube = sh`kube() { kubectl ${login} --cache-dir ${`/run/${program}/cache`} --request-timeout 20s "$@"; }`
      const service = scriptService({
        name,
        description: `k8s-bootstrap: ${about}`,
        binDir: node.facts.binDir,
        script: lines(defineKube, await script(node, cluster)),
        settings: [`RuntimeDirectory=${program}`],
      })
      const change = { detail: `start ${unit}`, script: startService(service), units: [unit] }
      const found = await changeUnless(serviceIsUp(service), node, change, context)
      if (!afterStop || !node.facts.joined || !('apply' in found)) return found
      return {
        ...found,
        async undo(context) {
          await found.undo?.(context)
          // An earlier version of it may be running again.
          const { stdout } = await node.host.run(sh`[ ! -e ${unitPath} ] || echo there`, { signal: context.signal })
          if (!stdout) await afterStop(node, context.signal)
        },
      }
    },
    async remove(node, _, context) {
      const [path, unitPath] = pathsOn(node)
      const isGone = sh`[ ! -e ${path} ] && [ ! -e ${unitPath} ]`
      const script: JournalledScript['script'] = async (run, { signal }) => {
        await run(sh`[ ! -e ${unitPath} ] || systemctl -q disable --now ${unit}`)
        await afterStop?.(node, signal)
        await run(sh`rm -f ${path} ${unitPath}; systemctl daemon-reload`)
      }
      return changeUnless(isGone, node, { detail: `remove ${unit}`, script }, context)
    },
  }
}
