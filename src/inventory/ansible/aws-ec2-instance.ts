import { isMapping, type Mapping } from '../yaml-data.js'
import type { AwsEc2Options } from './aws-ec2-options.js'
import { render, toText, Unresolved } from './template.js'

type Hostname = NonNullable<AwsEc2Options['hostnames']>[number]

/** Filter names that `hostnames` takes, where the attribute is not the same words. */
const ATTRIBUTES: Readonly<Record<string, string>> = {
  'dns-name': 'public_dns_name',
  'ip-address': 'public_ip_address',
  'availability-zone': 'placement.availability_zone',
  'network-interface.association.public-ip': 'public_ip_address',
  'network-interface.addresses.private-ip-address': 'private_ip_address',
}

const OPERAND = String.raw`('[^']*'|"[^"]*"|[^\s'"]+(?:['"][^'"]*['"][^\s'"]*)*|\(.*\))`
const COMPARISON = new RegExp(`^${OPERAND} (==|!=|in|not in) ${OPERAND}$`)

export const safeGroupName = (name: string): string => name.replace(/\W/g, '_')

function snakeCased(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(snakeCased)
  if (value instanceof Date) return value.toISOString()
  if (!isMapping(value)) return value
  const snake = (key: string): string => key.replace(/(?<=[a-z\d])(?=[A-Z])/g, '_').toLowerCase()
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [snake(key), snakeCased(item)]))
}

/** An instance as the aws_ec2 plugin's expressions see it. */
export class PluginInstance {
  readonly id: string
  readonly attributes: Mapping
  readonly #tags: Map<string, string>

  /** Takes an item of DescribeInstances. */
  constructor(described: object) {
    const { InstanceId, Tags = [] } = described as { InstanceId: string; Tags?: { Key: string; Value: string }[] }
    this.id = InstanceId
    this.#tags = new Map(Tags.map(({ Key, Value }) => [Key, Value]))
    const attributes = snakeCased(described) as Mapping & { placement?: { availability_zone?: string } }
    const region = /^[a-z-]+\d+/.exec(attributes.placement?.availability_zone ?? '')?.[0]
    const tags = Object.fromEntries(this.#tags)
    this.attributes = { ...attributes, placement: { ...attributes.placement, region }, tags, ec2_tags: tags }
  }

  /** A value, or Unresolved. Beyond what a variable may hold, it takes `.get()`, `| lower` and one comparison. */
  evaluate(expression: string): unknown {
    const source = expression.trim().replace(/^\((.*)\)$/, '$1')
    const [, left, operator, right] = (source.length < 500 && COMPARISON.exec(source)) || []
    if (left && right) return compare(this.evaluate(left), operator!, this.evaluate(right))
    const [, inner] = /^(.*)\| ?lower$/.exec(source) ?? []
    if (inner) {
      const value = this.evaluate(inner)
      return value instanceof Unresolved ? value : toText(value).toLowerCase()
    }
    const item = (owner: unknown, key: string): unknown =>
      (typeof owner === 'object' && owner !== null && Object.hasOwn(owner, key)
        ? (owner as Mapping)[key]
        : undefined) ?? new Unresolved(`${key} is not defined`, true)
    const plain = source.replace(/\.get\(('[^']*'|"[^"]*")\)/g, "[$1] | default('')")
    return render(`{{ ${plain} }}`, {
      variable: (name) => item(this.attributes, name),
      item,
      environment: () => undefined,
    })
  }

  /** The first of the preferences that gives a name. */
  hostname(preferences: readonly Hostname[]): string | undefined {
    const name = preferences.map((preference) => this.#nameBy(preference)).find(Boolean)
    // A colon or bracket would be read as a port or a range.
    return name && /[:[\]]/.test(name) ? safeGroupName(name) : name
  }

  #nameBy(preference: Hostname): string | undefined {
    if (typeof preference !== 'string') {
      const [prefix, name] = [preference.prefix && this.#nameBy(preference.prefix), this.#nameBy(preference.name)]
      return name && prefix ? `${prefix}${preference.separator ?? '_'}${name}` : name
    }
    if (preference.startsWith('tag:')) {
      const names = preference
        .slice('tag:'.length)
        .split(',')
        .map((wanted) => {
          const [key = '', value] = wanted.split('=')
          return value === undefined ? this.#tags.get(key) : this.#tags.get(key) === value && `${key}_${value}`
        })
      return names.find(Boolean) || undefined
    }
    const asAttribute = /^[a-z-]+$/.test(preference) ? preference.replaceAll('-', '_') : preference
    const value = this.evaluate(ATTRIBUTES[preference] ?? asAttribute)
    return value instanceof Unresolved ? undefined : toText(value)
  }
}

function compare(left: unknown, operator: string, right: unknown): boolean | Unresolved {
  const unreadable = [left, right].find((side) => side instanceof Unresolved && !side.isUndefined)
  if (unreadable) return unreadable as Unresolved
  if (operator === '==' || operator === '!=') return (left === right) === (operator === '==')
  if (right instanceof Unresolved) return right
  if (left instanceof Unresolved) return left
  const holds = isMapping(right)
    ? Object.hasOwn(right, toText(left))
    : (Array.isArray(right) ? right : toText(right)).includes(toText(left))
  return holds === (operator === 'in')
}
