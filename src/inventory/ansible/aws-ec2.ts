import type { Place } from '../findings.js'
import type { Reading } from '../source-text.js'
import { isMapping, type Mapping, type YamlData } from '../yaml-data.js'
import { PluginInstance, safeGroupName } from './aws-ec2-instance.js'
import { readAwsEc2Options, type AwsEc2Options } from './aws-ec2-options.js'
import { toText, Unresolved } from './template.js'

const LIVE = { 'instance-state-name': ['pending', 'running', 'stopping', 'stopped'] }

/** The attributes that become a host's variables. The rest are there for `compose`. */
const VARIABLES =
  /^(instance_(id|type)|(private|public)_(ip_address|dns_name)|(image|subnet|vpc)_id|placement|(ec2_)?tags)$/

export const isAwsEc2Plugin = (value: unknown): boolean =>
  isMapping(value) && (value.plugin === 'aws_ec2' || value.plugin === 'amazon.aws.aws_ec2')

/** Asks EC2 what an aws_ec2 plugin file asks, and gives the hosts as an inventory script would. */
export async function listFromAwsEc2(data: YamlData, file: string, reading: Reading): Promise<YamlData> {
  const { findings } = reading
  const options = readAwsEc2Options(data, file, reading)
  const placeOf = (key: string): Place => ({ file, line: data.lineOf(data.value, key), key })
  const groups = new Map<string, { hosts: string[]; children: string[] }>()
  const group = (name: string): { hosts: string[]; children: string[] } =>
    groups.get(name) ?? groups.set(name, { hosts: [], children: [] }).get(name)!
  const hostvars = new Map<string, Mapping>()
  const noted = new Set<string>()

  for (const instance of options ? await findInstances(options, reading) : []) {
    const { hostnames = ['dns-name', 'private-dns-name'], compose = {}, strict } = options!
    const name = instance.hostname(hostnames)
    const twin = name && hostvars.get(name)
    if (!name) findings.warn(placeOf('hostnames'), `Skipped ${instance.id}: none of these gives it a name.`)
    if (twin) {
      const message = `${toText(twin.instance_id)} and ${instance.id} are both named "${name}".`
      findings.report(placeOf('hostnames'), message, 'Name them by instance-id or private-dns-name.')
    }
    if (!name || twin) continue

    const valueOf = (key: string, expression: string): unknown => {
      const value = instance.evaluate(expression)
      if (!(value instanceof Unresolved)) return value
      if ((strict || !value.isUndefined) && !noted.has(expression)) {
        noted.add(expression)
        const message = `"${expression}" has no value for ${name}: ${value.reason}.`
        if (strict || /^compose\.ansible_/.test(key)) findings.report(placeOf(key.split('.')[0]!), message)
        else findings.warn(placeOf(key.split('.')[0]!), message)
      }
      return undefined
    }
    const vars = Object.fromEntries(Object.entries(instance.attributes).filter(([key]) => VARIABLES.test(key)))
    for (const [key, expression] of Object.entries(compose)) {
      const value = valueOf(`compose.${key}`, expression)
      if (value !== undefined) vars[key] = instance.attributes[key] = value
    }
    hostvars.set(name, withoutTemplates(vars))

    group('aws_ec2').hosts.push(name)
    for (const [groupKey, condition] of Object.entries(options!.groups ?? {})) {
      if (valueOf('groups', condition)) group(safeGroupName(groupKey)).hosts.push(name)
    }
    for (const keyed of options!.keyed_groups ?? []) {
      for (const child of keyedNames(valueOf('keyed_groups', keyed.key), keyed, options!)) {
        group(child).hosts.push(name)
        if (keyed.parent_group) group(safeGroupName(keyed.parent_group)).children.push(child)
      }
    }
  }
  const value = { ...Object.fromEntries(groups), _meta: { hostvars: Object.fromEntries(hostvars) } }
  return { value, lineOf: () => undefined, repeatedKeys: [] }
}

async function findInstances(options: AwsEc2Options, { findInstances: ask }: Reading): Promise<PluginInstance[]> {
  if (!ask) throw new Error('This reader was given no way to ask EC2.')
  const { filters, include_filters: included = [], exclude_filters: excluded = [] } = options
  const regions = options.regions?.length ? options.regions : [options.region]
  const profile = options.profile ?? options.aws_profile ?? options.boto_profile
  const matching = async (alternatives: Record<string, string[]>[]): Promise<Map<string, PluginInstance>> => {
    const queries = regions.flatMap((region) =>
      alternatives.map((each) => ({ region, profile, filters: { ...LIVE, ...each } })),
    )
    const instances = (await Promise.all(queries.map(ask))).flat().map((described) => new PluginInstance(described))
    return new Map(instances.map((instance) => [instance.id, instance]))
  }
  const wanted = [...(filters && Object.keys(filters).length > 0 ? [filters] : []), ...included]
  const [found, unwanted] = await Promise.all([matching(wanted.length > 0 ? wanted : [{}]), matching(excluded)])
  return [...found.values()].filter(({ id }) => !unwanted.has(id)).sort((a, b) => a.id.localeCompare(b.id))
}

function keyedNames(
  value: unknown,
  keyed: NonNullable<AwsEc2Options['keyed_groups']>[number],
  options: AwsEc2Options,
): string[] {
  const { prefix = '', separator = '_', default_value: fallback, trailing_separator: trailing = true } = keyed
  const orFallback = (item: unknown): string => toText(item) || (fallback ?? '')
  const words = isMapping(value)
    ? Object.entries(value).map(([key, item]) =>
        orFallback(item) || trailing ? key + separator + orFallback(item) : key,
      )
    : [value ?? []].flat().map(orFallback).filter(Boolean)
  const lead = prefix || options.leading_separator !== false ? prefix + separator : ''
  return words.map((word) => safeGroupName(lead + word))
}

/** A tag is data that others may write, so it must not be read as a template, which can look into the environment. */
function withoutTemplates(values: Mapping): Mapping {
  return Object.fromEntries(
    Object.entries(values).flatMap(([key, value]) => {
      if (isMapping(value)) return [[key, withoutTemplates(value)]]
      return /\{[{%#]/.test(toText(value)) ? [] : [[key, value]]
    }),
  )
}
