# The service on each control plane that approves the kubelets' requests for serving certificates, which Kubernetes
# leaves to others. It never denies one: a request may be another approver's, or become right later.
# Needs judge-request.sh, kube, API_CERTIFICATE and CONTROL_PLANE_ROLE. It runs without `set -e`.
# Whoever makes a request or a Node chooses its text, so `urlquery` keeps each value one word.
# shellcheck disable=SC2016
pending='{{if not .status.conditions}}{{urlquery .metadata.name}} {{.spec.request}} {{range .spec.groups}}
  {{- if eq . "system:nodes"}}{{urlquery $.spec.username}}{{end}}{{end}}{{"\n"}}{{end}}'
# shellcheck disable=SC2016
listing='{{range .items}}{{.metadata.name}} :
  {{- range $label, $_ := .metadata.labels}}{{if eq $label "'$CONTROL_PLANE_ROLE'"}}P{{end}}{{end}}
  {{- range .status.conditions}}{{if and (eq .type "Ready") (eq .status "True")}}R{{end}}{{end}}
  {{- range .status.addresses}} {{urlquery .address}}{{end}}{{"\n"}}{{end}}'

review() {
  case $1 in *[!a-z0-9.-]*) echo "Leaving $1 pending: no kubelet names a request so."; return ;; esac
  nodes=$(kube get nodes -o go-template="$listing") || return
  why=$(objection "$(printf %s "$3" | sed 's/%3A/:/g')" "$2" "$nodes" "$API_CERTIFICATE")
  if [ "$why" = none ]; then kube certificate approve -- "$1"; else echo "Leaving $1 pending: $why."; fi
}

# Each new watch begins with all requests, so those that are still pending get another look.
while :; do
  kube get csr --field-selector spec.signerName=kubernetes.io/kubelet-serving --watch --request-timeout 1m \
    -o go-template="$pending" | while read -r name request user; do
    for _ in 1 2 3; do review "$name" "$request" "$user" </dev/null && break; sleep 1; done
  done
  sleep 1
done
