import { readFileSync } from 'node:fs'
import type { Request } from '../cluster/execution.js'
import { fitAdvice } from '../commands/advice.js'
import { abortOnInterruption, attempt } from '../commands/attempt.js'
import type { Execute } from '../commands/execute.js'
import { proxyExemption } from '../core/no-proxy.js'
import { createConnector } from '../remote/connector.js'
import { printClosing } from '../report/closing-log.js'
import type { Outcome } from '../report/outcome.js'
import { exitStatusOf, outputsOf } from '../report/outputs.js'
import type { SafeLog } from '../report/safe-log.js'
import { readArguments } from './arguments.js'
import { buildRequest } from './build-request.js'
import { helpText } from './help.js'
import { runSsh } from './run-ssh.js'
import { openTerminal } from './terminal.js'
import { cliTerms } from './terms.js'

/** Returns the exit status. `manifest` is the path of the package.json that holds the version. */
export async function runCli(execute: Execute, manifest: string): Promise<number> {
  const { env, stdout, stderr } = process
  const args = readArguments(process.argv.slice(2))
  if (process.argv.length <= 2) return print(stderr, helpText(), 2)
  if (args.flags.has('help') && (args.command || args.problems.length === 0)) {
    return print(stdout, helpText(args.command), 0)
  }
  if (args.flags.has('version') && args.problems.length === 0) {
    const { version } = JSON.parse(readFileSync(manifest, 'utf8')) as { version: string }
    return print(stdout, `${version}\n`, 0)
  }

  const json = args.flags.has('json')
  const isSsh = args.command === 'ssh'
  const { log, view } = await openTerminal(args, env)
  log.wordAdviceWith((advice) => fitAdvice(advice, cliTerms(args.flags, env)))
  const front = { log, watch: view?.watch, signal: abortOnInterruption(log), env, createConnector }
  const readRequest = (): Request => buildRequest(args, env, process.cwd(), log)
  if (isSsh) return runSsh(args.operands, readRequest, execute, front)
  const outcome = await attempt(args.command ?? '', log, () => execute(readRequest(), front))
  view?.close()
  printClosing(outcome, log, notesOn(outcome, env))
  if (json) stdout.write(`${toJson(outcome, log)}\n`)
  return exitStatusOf(outcome)
}

function print(stream: NodeJS.WriteStream, text: string, status: number): number {
  stream.write(text)
  return status
}

function notesOn({ cluster, issued, join, sshConfig }: Outcome, env: NodeJS.ProcessEnv): string[] {
  if (issued)
    return [
      `The kubeconfig is ${issued.kubeconfig}. It holds a secret. To end its access, run k8s-bootstrap revoke with --user ${issued.id}`,
    ]
  const ssh = sshConfig ? [`For ssh and scp, pass -F ${sshConfig}`] : []
  if (!cluster) return ssh
  const proxied = proxyExemption(cluster.apiAddress, env)
  return [
    `The kubeconfig is ${cluster.kubeconfig}. Set KUBECONFIG to it, or pass it to kubectl --kubeconfig.`,
    ...(cluster.context ? [`Its current context is now ${cluster.context}.`] : []),
    ...(cluster.needsTunnel ? ['It leads through the bastion, so it works while k8s-bootstrap tunnel runs.'] : []),
    ...(proxied ? [`kubectl would go through HTTPS_PROXY. To avoid that, set NO_PROXY=${proxied.NO_PROXY}`] : []),
    ...(join ? ['The join command holds a secret, so only --json prints it.'] : []),
    ...ssh,
  ]
}

function toJson(outcome: Outcome, log: SafeLog): string {
  const hosts = outcome.resolvedHosts?.map(({ vars, ...host }) => ({
    ...host,
    name: log.redact(host.name),
    address: host.address && log.redact(host.address),
    port: log.holdsSecret(String(host.port)) ? null : host.port,
    user: host.user && log.redact(host.user),
    vars: vars && Object.fromEntries(Object.entries(vars).map(([name, value]) => [name, log.redact(value)])),
  }))
  // In a workflow step the runner would obey `##[` even here.
  return JSON.stringify(hosts ? { hosts } : outputsOf(outcome), undefined, 2).replaceAll('##[', '#\\u0023[')
}
