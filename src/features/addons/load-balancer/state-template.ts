import { CONTROL_PLANE_ROLE } from '../../../cluster/kube/registered-node.js'
import { ADDRESSES_KEY, CONDITION, GUARD, PORTS_KEY } from './names.js'

/** kubeadm gives it to every control plane, where it therefore says nothing of the user's wishes. */
const EXCLUDED = 'node.kubernetes.io/exclude-from-external-load-balancers'

/** Quoted, as a node may write anything there, and a line break would start another object's line. */
const annotation = (key: string): string => `{{index .metadata.annotations "${key}" | printf "%q"}}`
const PORTS = '{{range .ports}}{{.port}}/{{.protocol}},{{end}}'

/**
 * For kubectl. It prints these lines, in which every item of a list but a node's ends with a comma:
 *
 *     endpoint|NAMESPACE/SERVICE|NODE
 *     guard
 *     node|RANK|NAME|"ADDRESSES"|"USED PORTS"
 *     service|CREATED|NAMESPACE/NAME|UID|VERSION|POLICY|PORTS|ADDRESSES|HELD PORTS|"MESSAGE"
 */
export const STATE_TEMPLATE = `
{{range .items}}{{$item := .}}
  {{if eq .kind "EndpointSlice"}}
    {{with .metadata.labels}}{{with $service := index . "kubernetes.io/service-name"}}
      {{range $item.endpoints}}{{if and .nodeName .conditions.ready}}
        endpoint|{{$item.metadata.namespace}}/{{$service}}|{{.nodeName}}{{"\\n"}}
      {{end}}{{end}}
    {{end}}{{end}}
  {{else if eq .kind "Node"}}
    {{$rank := 2}}
    {{range $label, $_ := .metadata.labels}}
      {{if eq $label "${CONTROL_PLANE_ROLE}"}}{{$rank = 1}}{{else if and (eq $label "${EXCLUDED}") (eq $rank 2)}}{{$rank = 0}}{{end}}
    {{end}}
    {{$ready := false}}
    {{range .status.conditions}}{{if and (eq .type "Ready") (eq .status "True")}}{{$ready = true}}{{end}}{{end}}
    {{if and $rank $ready .metadata.annotations}}
      node|{{$rank}}|{{.metadata.name}}|${annotation(ADDRESSES_KEY)}|${annotation(PORTS_KEY)}{{"\\n"}}
    {{end}}
  {{else if eq .kind "Service"}}
    {{if and (eq .spec.type "LoadBalancer") (not .spec.loadBalancerClass)}}
      service|{{.metadata.creationTimestamp}}|{{.metadata.namespace}}/{{.metadata.name}}|{{.metadata.uid}}|
      {{.metadata.resourceVersion}}|{{.spec.externalTrafficPolicy}}|{{with .spec}}${PORTS}{{end}}|
      {{range .status.loadBalancer.ingress}}{{.ip}},{{end}}|
      {{with .status.loadBalancer.ingress}}{{with index . 0}}${PORTS}{{end}}{{end}}|
      {{range .status.conditions}}{{if eq .type "${CONDITION}"}}{{printf "%q" .message}}{{end}}{{end}}{{"\\n"}}
    {{end}}
  {{else if eq .metadata.name "${GUARD}"}}
    guard{{"\\n"}}
  {{end}}
{{end}}`.replace(/\n */g, '')
