import major from 'semver/functions/major.js'
import type { Step } from '../engine/step.js'
import { sh } from '../remote/sh.js'
import type { Blueprint } from './blueprint.js'
import { CONTAINERD_CONFIG, UNITS_DIR } from './host/paths.js'
import { serviceIsUp, startService, UNSET_PROXY, type Service } from './host/services.js'
import type { Containerd } from './install-runtime.js'
import { containerdConfig } from './kubernetes/containerd-config.js'
import type { Images } from './list-images.js'
import { changeUnless, journalledChange, type Node } from './node.js'

function containerdService({ facts }: Node, containerd: Containerd, images: Images): Service {
  const config = containerdConfig(facts.containerdConfig, {
    major: major(containerd.version),
    pauseImage: images.pause,
    canLowerOomScore: facts.canLowerOomScore,
  })
  const unit = `[Unit]
Description=containerd container runtime
After=network.target local-fs.target

[Service]
Type=notify
Restart=always
RestartSec=5
Delegate=yes
KillMode=process
TasksMax=infinity
LimitNPROC=infinity
OOMScoreAdjust=-999

[Install]
WantedBy=multi-user.target
`
  // A drop-in, so that it also wins over the drop-ins of a containerd that the system brings.
  const start = `[Service]
Environment=PATH=${facts.binDir}:/usr/local/sbin:/usr/sbin:/usr/bin:/sbin:/bin
${UNSET_PROXY}
ExecStart=
ExecStart=${containerd.path} --config ${CONTAINERD_CONFIG}
`
  return {
    unit: 'containerd.service',
    files: [
      { path: CONTAINERD_CONFIG, content: config },
      { path: `${UNITS_DIR}/containerd.service`, content: unit },
      { path: `${UNITS_DIR}/containerd.service.d/zz-k8s-bootstrap.conf`, content: start },
    ],
  }
}

export function startRuntime(
  blueprint: Blueprint,
  nodes: Step<Node>,
  runtime: Step<Containerd>,
  images: Step<Images>,
): Step {
  return {
    name: 'Start containerd',
    hosts: blueprint.targets,
    check(context) {
      const node = context.resultOf(nodes)
      const containerd = context.resultOf(runtime)
      const service = containerdService(node, containerd, context.resultOf(images))
      const change = {
        detail: 'configure and start containerd',
        script: sh`claim_dir /var/lib/containerd; claim_dir /opt/containerd; claim_dir /etc/cni
${startService(service)}`,
        units: ['containerd'],
      }
      return containerd.replaced
        ? journalledChange(node, change)
        : changeUnless(serviceIsUp(service), node, change, context)
    },
  }
}
