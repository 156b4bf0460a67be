import { lines, sh, type Script } from '../remote/sh.js'

export interface Opening {
  port: number
  protocol: 'tcp' | 'udp'
  /** An address or a range. Unset for anywhere. */
  from?: string
}

export interface FirewallNeeds {
  openings: readonly Opening[]
  podCidr: string
  /** The interfaces on which the cluster's and the runner's traffic arrives. */
  interfaces: readonly string[]
}

/**
 * Each gives a script that calls `need ADD UNDO` for every rule that the firewall lacks, so one script serves to check
 * and to change. Rules are only ever added, and nothing is reloaded, which would drop those that others have made.
 */
export const FIREWALLS = { firewalld, ufw }

function firewalld({ openings, podCidr, interfaces }: FirewallNeeds): Script {
  const rules = openings.map(({ port, protocol, from }) => {
    const source = from ? ` family="ipv4" source address="${from}"` : ''
    return `rule${source} port port="${port}" protocol="${protocol}" accept`
  })
  return sh`
pods=${podCidr}
set -- ${interfaces}
zones=$(for interface; do firewall-cmd --get-zone-of-interface="$interface" 2>/dev/null || firewall-cmd --get-default-zone; done | sort -u)
set -- ${rules}
for when in --permanent ''; do
  for zone in $zones; do
    present=$(firewall-cmd $when --zone="$zone" --list-rich-rules)
    add='' remove=''
    for rule; do
      case $present in *"$rule"*) ;; *) add="$add --add-rich-rule='$rule'" remove="$remove --remove-rich-rule='$rule'" ;; esac
    done
    [ -z "$add" ] || need "firewall-cmd -q $when --zone=$zone$add" "firewall-cmd -q $when --zone=$zone$remove || ! systemctl -q is-active firewalld"
  done
  trust="firewall-cmd -q $when --zone=trusted"
  $trust --query-source="$pods" || need "$trust --add-source=$pods" "$trust --remove-source=$pods || ! systemctl -q is-active firewalld"
done`
}

function ufw({ openings, podCidr }: FirewallNeeds): Script {
  // Worded as `ufw show added` gives them back.
  const rules = [
    ...openings.map(({ port, protocol, from }) =>
      from ? `allow from ${from} to any port ${port} proto ${protocol}` : `allow ${port}/${protocol}`,
    ),
    `allow from ${podCidr}`,
    `route allow from ${podCidr}`,
    `route allow to ${podCidr}`,
  ]
  return lines(
    sh`present=$(ufw show added | sed 's/ comment .*//')`,
    rules.map((rule) => {
      const undo = `ufw ${rule.replace('allow', 'delete allow')} >/dev/null`
      return sh`printf '%s\n' "$present" | grep -qxF ${`ufw ${rule}`} || need ${`ufw ${rule}`} ${undo}`
    }),
  )
}
