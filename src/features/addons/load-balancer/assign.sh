# Needs RESERVED_PORTS, FIRST_NODE_PORT, LAST_NODE_PORT, MOST_ADDRESSES and CONDITION. Defines `assign`, which turns the
# lines of STATE_TEMPLATE, in state-template.ts, into "NAMESPACE|NAME|STATUS_PATCH|EVENT" for each Service that is wrong.
# It depends on nothing else, so every control plane comes to the same answer, and none need lead.
assign() {
  LC_ALL=C sort | awk -F '|' -v reserved=" $RESERVED_PORTS " -v first="$FIRST_NODE_PORT" -v last="$LAST_NODE_PORT" \
    -v most="$MOST_ADDRESSES" -v condition="$CONDITION" -v now="$(date -u +%Y-%m-%dT%H:%M:%SZ)" '
    function has(list, item) { return index("," list ",", "," item ",") }
    function pair(key, text) { return "\"" key "\":\"" text "\"" }
    function refusal(s,   ports, count, p) {
      count = split(wanted[s], ports, ",")
      for (p = 1; p < count; p++) {
        if (index(reserved, " " ports[p] " ")) return "Kubernetes itself needs the port " ports[p] "."
        if (ports[p] + 0 >= first && ports[p] + 0 <= last) return "The port " ports[p] " is among the node ports, " first "-" last "."
        if (ports[p] in holder && holder[ports[p]] != id[s]) return "The Service " holder[ports[p]] " has the port " ports[p] "."
      }
    }
    function claim(s, list,   ports, count, p) {
      count = split(wanted[s], ports, ",")
      for (p = 1; p < count; p++) if (has(list, ports[p]) && !(ports[p] in holder)) holder[ports[p]] = id[s]
    }
    function clash(s, n,   ports, count, p) {
      count = split(wanted[s], ports, ",")
      for (p = 1; p < count; p++) if (has(used[n], ports[p])) return "The node " node[n] " uses the port " ports[p] " itself."
    }
    # Sets `chosen` and `names`, and gives the reason for which a node was passed over.
    function choose(s, needsPod,   n, own, count, a, total, why) {
      for (n = 1; n <= nodes; n++) {
        if (clash(s, n)) { if (!why) why = clash(s, n); continue }
        count = split(addresses[n], own, ",")
        if ((needsPod && !((id[s], node[n]) in runs)) || total + count > most) continue
        for (a = 1; a <= count; a++) if (!has(chosen, own[a])) { chosen = chosen own[a] ","; total++ }
        names = names (names ? ", " : "") node[n]
      }
      return why ? why : "No node is ready to serve it."
    }
    function entries(s,   ports, own, count, n, list, all) {
      count = split(wanted[s], ports, "[,/]")
      for (n = 1; n < count; n += 2) list = list (n > 1 ? "," : "") "{\"port\":" ports[n] "," pair("protocol", ports[n + 1]) "}"
      count = split(chosen, own, ",")
      for (n = 1; n < count; n++) all = all (n > 1 ? "," : "") "{" pair("ip", own[n]) ",\"ports\":[" list "]}"
      return all ? "[" all "]" : "null"
    }
    BEGIN { byte = "(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])"; addressList = "^(" byte "[.]" byte "[.]" byte "[.]" byte ",)+$" }
    { gsub(/"/, "") }
    $1 == "endpoint" { runs[$2, $3] }
    $1 == "guard" { guarded = 1 }
    $1 == "node" && NF == 5 && ($4 ",") ~ addressList { node[++nodes] = $3; addresses[nodes] = $4; used[nodes] = $5 }
    # Addresses without our condition and ports are from another controller.
    $1 == "service" && ($8 == "" || ($9 != "" && $10 != "")) {
      id[++services] = $3; uid[services] = $4; version[services] = $5; policy[services] = $6; wanted[services] = $7
      given[services] = $8; held[services] = $9; said[services] = $10
    }
    END {
      if (!guarded) exit
      # A port stays with the Service that has it. A free one goes to the oldest that asks.
      for (s = 1; s <= services; s++) claim(s, held[s])
      for (s = 1; s <= services; s++) {
        chosen = names = ""
        why = refusal(s)
        if (!why && policy[s] == "Local") choose(s, 1)
        if (!why && !chosen) why = choose(s, 0)
        if (chosen) claim(s, wanted[s])
        message = chosen ? "Served by " names "." : why
        if (chosen == given[s] && message == said[s] && (!chosen || wanted[s] == held[s])) continue
        split(id[s], name, "/")
        told = pair("reason", chosen ? "AddressesAssigned" : "NoAddress") "," pair("message", message)
        printf "%s|%s|{\"metadata\":{%s},\"status\":{\"loadBalancer\":{\"ingress\":%s},\"conditions\":[{%s,%s,%s,%s}]}}|",
          name[1], name[2], pair("resourceVersion", version[s]), entries(s),
          pair("type", condition), pair("status", chosen ? "True" : "False"), pair("lastTransitionTime", now), told
        if (message != said[s]) {
          printf "{%s,%s,\"metadata\":{%s},\"involvedObject\":{%s,%s,%s,%s,%s},\"source\":{%s},\"count\":1,%s,%s,%s,%s}",
            pair("apiVersion", "v1"), pair("kind", "Event"), pair("generateName", name[2] "-"),
            pair("apiVersion", "v1"), pair("kind", "Service"), pair("namespace", name[1]), pair("name", name[2]), pair("uid", uid[s]),
            pair("component", "k8s-bootstrap-load-balancer"), pair("firstTimestamp", now), pair("lastTimestamp", now),
            pair("type", chosen ? "Normal" : "Warning"), told
        }
        print ""
      }
    }'
}
