import { Findings } from '../findings.js'
import type { ProxySettings } from '../model.js'
import { parseNoProxy, parseProxyUrl } from '../proxy-values.js'
import type { HostScope } from './host-scope.js'
import { parseSetting } from './setting.js'

const FIX = 'Set `proxy` in a spec that names this inventory.'
/** Names that only a playbook gives a meaning to, and one that is a path on the hosts. */
const IGNORED = ['proxy_env', 'proxy_environment', 'https_proxy_cert_file']

/** Kubespray's `http_proxy`, `https_proxy`, `no_proxy` and `additional_no_proxy`, which must suit every node. */
export function readProxyVariables(nodes: readonly HostScope[], findings: Findings): ProxySettings | undefined {
  const layers = [...new Set(nodes.flatMap(({ host }) => host.layers))]
  const isSet = (name: string): boolean => layers.some((layer) => layer.has(name))
  for (const name of IGNORED.filter(isSet)) findings.warnings.add(`The variable ${name} has no effect here. ${FIX}`)

  const urlsOf = (name: string): (string | undefined)[] => {
    const names = [name, name.toUpperCase()].filter(isSet)
    const parse = (text: string): string => parseProxyUrl(text, findings)
    return names.length ? [...new Set(nodes.map((node) => parseSetting(node.setting(...names), parse, findings)))] : []
  }
  const [http, ...otherHttp] = urlsOf('http_proxy')
  const [https = http, ...otherHttps] = urlsOf('https_proxy')
  if (otherHttp.length + otherHttps.length > 0) {
    findings.warnings.add(`The nodes differ in http_proxy or https_proxy, so no proxy is used. ${FIX}`)
    return undefined
  }
  if (!https) return undefined

  // These lists are often a Jinja loop over the nodes, which are exempt here anyway.
  const unreadable = new Findings()
  const noProxy = new Set<string>()
  for (const name of ['no_proxy', 'NO_PROXY', 'additional_no_proxy'].filter(isSet)) {
    const settings = new Map(nodes.map((node) => node.setting(name)).map((setting) => [setting?.text, setting]))
    for (const setting of settings.values()) {
      for (const entry of parseSetting(setting, parseList, unreadable) ?? []) noProxy.add(entry)
    }
  }
  if (unreadable.hasProblems) findings.warnings.add(`Not all of no_proxy is used: ${unreadable.describe()}`)
  return { http, https, noProxy: [...noProxy] }
}

/** A YAML list arrives as JSON. */
function parseList(text: string): string[] {
  return parseNoProxy(text.replace(/^\[|\]$|["']/g, ''))
}
