import { debianLayer, GATEWAY, until, type Lab, type LabHost } from '../lab/lab.js'

/** As a person would type it into a URL, with no encoding. */
export const PROXY_PASSWORD = `100% $HOME@it's "a" \\pass/#`

export interface Squid {
  host: LabHost
  url: string
  /** Every request so far, refused ones too. */
  requests(): Promise<{ client: string; user: string; target: string }[]>
}

/** A real squid on a host of its own, which lets in only `corp` with the password. */
export async function startSquid(lab: Lab): Promise<Squid> {
  const layer = await debianLayer(['squid'], 'systemctl disable squid')
  const host = await lab.addHost({ name: 'squid', layers: [layer] })
  await host.check(
    `echo "corp:$(openssl passwd -apr1 -stdin)" >/etc/squid/users
    cat >/etc/squid/squid.conf <<'END'
http_port 3128
auth_param basic program /usr/lib/squid/basic_ncsa_auth /etc/squid/users
acl known proxy_auth REQUIRED
acl tls port 443
http_access deny CONNECT !tls
http_access allow known
cache deny all
cache_mem 0
pinger_enable off
max_filedescriptors 1024
logformat brief %>a %un %ru
access_log stdio:/var/log/squid/access.log brief
END
    systemctl start squid`,
    { input: `${PROXY_PASSWORD}\n` },
  )
  await until('squid to listen', async () => (await host.check('ss -Hltn sport 3128')) !== '')
  return {
    host,
    url: `http://corp:${PROXY_PASSWORD}@${host.address}:3128`,
    async requests() {
      const log = await host.check('cat /var/log/squid/access.log')
      // A tunnel is logged only when it closes, so one that is still open shows as a connection.
      const open = await host.check(
        `ss -Htn state established '( not sport 3128 )' | awk '$4 !~ /^(127|${GATEWAY}:(80|443)$)/ { print "open -", $4 }'`,
      )
      return `${log}\n${open}`
        .split('\n')
        .filter(Boolean)
        .map((line) => {
          const [client, user, url] = line.split(' ')
          return { client, user, target: url.replace(/^http:\/\/|[:/].*/g, '') }
        })
    },
  }
}

/** Takes the stand-in internet and its DNS away from a host. SSH and the other hosts remain. */
export function closeIn(host: LabHost): Promise<string> {
  return host.check(`
    ip rule add to ${GATEWAY} ipproto tcp dport 53-443 prohibit
    ip rule add to ${GATEWAY} ipproto udp dport 53 prohibit
    ! curl -s https://dl.k8s.io/ && ! curl -s http://${GATEWAY}/`)
}

/** The host then takes every site for one that a proxy has re-signed. */
export function distrustLab(host: LabHost): Promise<string> {
  return host.check('rm /usr/local/share/ca-certificates/lab.crt; update-ca-certificates --fresh')
}

/** Names a proxy in every place from which a program could inherit one. */
export function plantProxy(host: LabHost, url: string): Promise<string> {
  const assignments = ['http_proxy', 'https_proxy', 'HTTP_PROXY', 'HTTPS_PROXY', 'ALL_PROXY'].map(
    (name) => `${name}=${url}`,
  )
  return host.check(`
    printf '%s\\n' ${assignments.join(' ')} >>/etc/environment
    for file in /root/.profile /root/.bashrc; do sed -i '1i export ${assignments.join(' ')}' $file; done
    echo 'proxy = ${url}' >/root/.curlrc
    printf '[Manager]\\nDefaultEnvironment=%s\\n' '${assignments.join(' ')}' >>/etc/systemd/system.conf
    systemctl daemon-reexec
    systemctl show-environment | grep -q HTTPS_PROXY`)
}

/** The names of the running programs that have a proxy variable. */
export async function programsWithProxy(host: LabHost): Promise<string[]> {
  const names = await host.check(`
    for process in /proc/[0-9]*; do
      ! grep -qszi '^[a-z]*_proxy=' $process/environ || cat $process/comm || :
    done | sort -u`)
  return names.split('\n')
}
