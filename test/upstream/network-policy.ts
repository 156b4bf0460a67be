import { setTimeout as sleep } from 'node:timers/promises'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import type { SharedCluster } from '../e2e/application/cluster.js'
import { serveGiven } from '../lab/given.js'
import { machinePackages, until, type Lab } from '../lab/lab.js'

const NAMESPACE = 'policy'
const CNI_CONFIG = '/etc/cni/net.d/10-k8s-bootstrap.conflist'
const SERVE = 'echo ok >/tmp/index.html; trap exit TERM; httpd -f -p 8080 -h /tmp & wait'
const FETCH = `fetch() {
  answer=$(timeout 12 wget -qO- "http://$1" 2>&1)
  case $answer in ok) echo passes ;; *refused*) echo refused ;; *) echo "fails:$answer" ;; esac
}`

function pod(name: string, nodeName: string, role: string, script = SERVE) {
  const container = { name: 'main', image: 'busybox:latest', imagePullPolicy: 'IfNotPresent' }
  const containers = [{ ...container, command: ['sh', '-c', script] }]
  const spec = { nodeName, containers, restartPolicy: 'Never', terminationGracePeriodSeconds: 1 }
  return { apiVersion: 'v1', kind: 'Pod', metadata: { name, labels: { role } }, spec }
}

function service(name: string) {
  const spec = { type: 'NodePort', selector: { role: name }, ports: [{ port: 80, targetPort: 8080 }] }
  return { apiVersion: 'v1', kind: 'Service', metadata: { name }, spec }
}

const role = (role: string) => ({ podSelector: { matchLabels: { role } } })
function policy(name: string, rules: object) {
  return {
    apiVersion: 'networking.k8s.io/v1',
    kind: 'NetworkPolicy',
    metadata: { name },
    spec: { ...role(name), ...rules },
  }
}

/** `guarded` takes only friends. `confined` may dial only friends. Each client has a twin on the other node. */
const OBJECTS = [
  ...['guarded', 'open'].flatMap((name) => [pod(name, 'w1', name), service(name)]),
  ...['friend', 'stranger', 'confined'].flatMap((role) =>
    ['w1', 'w2'].map((node) => pod(`${role}-${node}`, node, role)),
  ),
  ...['friend', 'empty'].map(service),
  policy('guarded', { policyTypes: ['Ingress'], ingress: [{ from: [role('friend')] }] }),
  policy('confined', { policyTypes: ['Egress'], egress: [{ to: [role('friend')] }] }),
]

/** The enforcer's chains and sets on a host. */
export async function enforcerTraces(lab: Lab, host: string): Promise<string[]> {
  await machinePackages(['ipset'])
  const rules = await lab.hosts.find(({ name }) => name === host)!.check('iptables-nft-save; iptables-legacy-save')
  const sets = await lab.check(['ip', 'netns', 'exec', host, 'ipset', 'list', '-name'])
  return `${rules}\n${sets}`.split('\n').filter((line) => /KUBE-(ROUTER|NWPLCY|POD-FW|SRC|DST)|kube-router/.test(line))
}

export function networkPolicyTests(cluster: () => SharedCluster): void {
  describe('network-policy', () => {
    let versions: Record<string, string>
    /** HOST:PORT, by the name of a pod, or of a Service after `svc/`. */
    const at: Record<string, string> = {}
    const kubectl = (...args: string[]) => cluster().kubectl(['--namespace', NAMESPACE, ...args])
    const create = (items: object[]) =>
      cluster().kubectl(
        ['--namespace', NAMESPACE, 'create', '-f', '-'],
        JSON.stringify({ apiVersion: 'v1', kind: 'List', items }),
      )

    async function run(command: string, addons: string[]) {
      const result = await cluster().lab.cli([command], { inventory: cluster().spec({ addons, versions }) })
      expect(result.code, result.log).toBe(0)
      return result
    }

    /** What becomes of each client's dials of these targets: one word, if all fare alike. */
    async function dial(role: string, ...targets: string[]): Promise<string> {
      const script = [FETCH, ...targets.map((target) => `fetch ${at[target]}`)].join('\n')
      const ask = (node: string) => kubectl('exec', `${role}-${node}`, '--', 'sh', '-c', script)
      const answers = (await Promise.all(['w1', 'w2'].map(ask))).join('\n').split('\n')
      return (new Set(answers).size === 1 ? answers.slice(0, 1) : answers).join(' ')
    }

    const survey = async () => ({
      allowedIn: await dial('friend', 'guarded', 'svc/guarded'),
      deniedIn: await dial('stranger', 'guarded', 'svc/guarded', 'port/guarded'),
      allowedOut: await dial('confined', 'friend-w1', 'friend-w2', 'svc/friend'),
      deniedOut: await dial('confined', 'open', 'svc/open', 'port/open'),
      unselected: await dial('stranger', 'open', 'svc/open', 'port/open'),
    })
    const OPEN = {
      allowedIn: 'passes',
      deniedIn: 'passes',
      allowedOut: 'passes',
      deniedOut: 'passes',
      unselected: 'passes',
    }
    const ENFORCED = { ...OPEN, deniedIn: 'refused', deniedOut: 'refused' }
    const awaitRules = (tool = 'iptables') =>
      until("w1's rules", async () => {
        const rules = await cluster().w1.check(`${tool} -w -S`)
        return (
          rules.includes('-A KUBE-NWPLCY-TAIL -s') &&
          !rules.includes('PENDING') &&
          rules.includes('-A K8S-BOOTSTRAP-FORWARD -j KUBE-ROUTER')
        )
      })
    const enforcerPod = (...args: string[]) =>
      cluster().kubectl([
        ...args,
        '--namespace=kube-system',
        '--selector=k8s-app=k8s-bootstrap-network-policy',
        '--field-selector=spec.nodeName=w1',
      ])
    async function signalEnforcer(signal: string) {
      const id = await enforcerPod('get', 'pods', '-o', 'jsonpath={..containerStatuses[0].containerID}')
      await cluster().w1.check(`ctr -n k8s.io tasks kill --all --signal SIG${signal} ${id.split('//')[1]}`)
    }

    beforeAll(async () => {
      versions = await serveGiven(cluster().lab, 'kube-router')
      await cluster().kubectl(['create', 'namespace', NAMESPACE])
      await kubectl('wait', '--for=create', 'serviceaccount/default')
      await create(OBJECTS)
      await kubectl('wait', '--for=condition=Ready', '--timeout=180s', 'pods', '--all')
      for (const { kind, metadata, spec, status } of JSON.parse(await kubectl('get', 'pods,services', '-o', 'json'))
        .items) {
        if (kind === 'Pod') at[metadata.name] = `${status.podIP}:8080`
        else {
          at[`svc/${metadata.name}`] = spec.clusterIP
          at[`port/${metadata.name}`] = `${cluster().w1.address}:${spec.ports[0].nodePort}`
        }
      }
    })
    afterAll(() => cluster().kubectl(['delete', 'namespace', NAMESPACE, '--wait=false']))

    it('blocks nothing without the add-on', () => expect.poll(survey, { timeout: 60_000 }).toEqual(OPEN))

    it('is rolled back, with the cause, if its image cannot be pulled', async () => {
      const inventory = cluster().spec({ addons: ['network-policy'], versions: { 'kube-router': '9.9.9' } })
      const { log, outputs } = await cluster().lab.cli(['up'], { inventory })
      expect(outputs.result, log).toBe('rolled-back')
      expect(log).toMatch(/k8s-bootstrap-network-policy does not come up: [^]*kube-router:v9\.9\.9/)
      expect(await cluster().kubectl(['get', 'daemonsets', '--all-namespaces'])).not.toContain('network-policy')
    })

    it('refuses what is denied and passes what is allowed, as soon as `up` returns', async () => {
      expect((await run('up', ['network-policy'])).log).not.toContain('Nothing enforces')
      expect(await survey()).toEqual(ENFORCED)
    })

    it('leaves the rest of the network as it was', async () => {
      expect(await cluster().cp1.check(`curl -sm 10 ${at.open} ${at['svc/open']}`)).toBe('ok\nok')
      expect(await dial('stranger', 'svc/empty')).toBe('refused')
      expect((await run('status', ['network-policy'])).log).not.toContain('Nothing enforces')
      expect((await run('up', ['network-policy'])).outputs.changed).toBe(false)
    })

    it("holds a new pod's first connection until its rules are written", async () => {
      const cases = [
        ['confined', at.open, 'refused'],
        ['stranger', at.guarded, 'refused'],
        ['friend', at.guarded, 'passes'],
        ['stranger', `open.${NAMESPACE}.svc.cluster.local`, 'passes'],
      ]
      await create(cases.map(([role, target], index) => pod(`new-${index}`, 'w1', role, `${FETCH}\nfetch ${target}`)))
      const names = cases.map((_, index) => `pod/new-${index}`)
      await kubectl('wait', '--for=jsonpath={.status.phase}=Succeeded', '--timeout=120s', ...names)
      expect(await Promise.all(names.map((name) => kubectl('logs', name)))).toEqual(cases.map(([, , fate]) => fate))
    })

    it("is not bypassed when the network's service puts its own rules first", async () => {
      const { w1 } = cluster()
      await signalEnforcer('STOP')
      try {
        await w1.check('iptables -w -I FORWARD -j ACCEPT; systemctl restart k8s-bootstrap-network')
        await until('our rule to be first', async () =>
          (await w1.check('iptables -w -S FORWARD 1')).includes('K8S-BOOTSTRAP'),
        )
        expect(await dial('stranger', 'guarded', 'svc/guarded')).toBe('refused')
      } finally {
        await w1.check('iptables -w -D FORWARD -j ACCEPT')
        await signalEnforcer('CONT')
      }
    })

    it.each(['iptables -w -F', 'for table in filter nat; do iptables -w -t $table -F; iptables -w -t $table -X; done'])(
      'enforces again after a firewall has run: %s',
      async (flush) => {
        await awaitRules()
        await cluster().w1.check(flush)
        await awaitRules()
        await expect.poll(survey, { timeout: 90_000 }).toEqual(ENFORCED)
      },
    )

    it('gives a node that starts no pod network ahead of its rules', async () => {
      const { w1 } = cluster()
      const hasNetwork = async () => (await w1.exec(`test -e ${CNI_CONFIG}`)).code === 0
      await signalEnforcer('STOP')
      try {
        await w1.check(`iptables -w -F; rm ${CNI_CONFIG}; systemctl restart k8s-bootstrap-network`)
        // Longer than two of the service's rounds.
        await sleep(7000)
        expect(await hasNetwork()).toBe(false)
      } finally {
        await signalEnforcer('CONT')
      }
      await until('the pod network', hasNetwork)
      expect(await dial('stranger', 'guarded')).toBe('refused')
    })

    it("writes iptables-legacy where the kubelet's chains are there", async () => {
      const { w1 } = cluster()
      // The lab's kubelet and kube-proxy stay with nf_tables, so only the chains that tell the mode are moved.
      await w1.check(`
        iptables-legacy -w -t mangle -N KUBE-IPTABLES-HINT
        for tool in iptables ip6tables; do $tool -w -t mangle -X; done`)
      await enforcerPod('delete', 'pods')
      await awaitRules('iptables-legacy')
      await w1.check('iptables -w -F KUBE-ROUTER-FORWARD')
      await expect.poll(survey, { timeout: 90_000 }).toEqual(ENFORCED)
    })

    it('leaves no chain or set when it is taken out', async () => {
      const { lab } = cluster()
      expect(await enforcerTraces(lab, 'w1')).toContain('kube-router-local-pods')
      expect((await run('up', [])).log).toContain(
        'Nothing enforces the NetworkPolicies policy/confined, policy/guarded',
      )
      for (const { name } of lab.hosts) expect(await enforcerTraces(lab, name)).toEqual([])
      expect(await survey()).toEqual(OPEN)
    })
  })
}
