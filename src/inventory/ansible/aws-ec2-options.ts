import * as z from 'zod'
import { didYouMean } from '../../core/near-miss.js'
import type { Place } from '../findings.js'
import type { Reading } from '../source-text.js'
import { oneOrMany, text } from '../spec/fields.js'
import { isMapping, type Mapping, type YamlData } from '../yaml-data.js'
import { render, Unresolved } from './template.js'

const flag = text.transform((typed) => /^(true|yes|on|1)$/i.test(typed))
const filters = z.record(z.string(), oneOrMany(text))

const schema = z
  .object({
    regions: oneOrMany(text),
    region: text,
    profile: text,
    aws_profile: text,
    boto_profile: text,
    filters,
    include_filters: z.array(filters),
    exclude_filters: z.array(filters),
    hostnames: oneOrMany(
      z.union([text, z.object({ name: text, prefix: text.optional(), separator: text.optional() })]),
    ),
    compose: z.record(z.string(), text),
    groups: z.record(z.string(), text),
    keyed_groups: z.array(
      z.object({
        key: text,
        prefix: text.optional(),
        separator: text.optional(),
        parent_group: text.optional(),
        default_value: text.optional(),
        trailing_separator: flag.optional(),
      }),
    ),
    leading_separator: flag,
    strict: flag,
  })
  .partial()

export type AwsEc2Options = z.output<typeof schema>

/** These change nothing about which hosts are found, or we always do the stricter thing. */
const WITHOUT_EFFECT = /^(plugin|cache(_\w+)?|strict_permissions|include_extra_api_calls|use_extra_vars)$/
const CREDENTIALS = /access_key|secret|token|role_arn/

export function readAwsEc2Options(data: YamlData, file: string, { findings, env }: Reading): AwsEc2Options | undefined {
  const typed = data.value as Mapping
  const placeOf = (key: string): Place => ({ file, line: data.lineOf(typed, key), key })
  const scope = {
    variable: (name: string) => new Unresolved(`${name} is not defined`, true),
    item: () => new Unresolved('it is not defined', true),
    environment: (name: string) => env[name],
  }
  let isUsable = true
  const refuse = (key: string, message: string, fix?: string): void => {
    isUsable = false
    findings.report(placeOf(key), message, fix)
  }
  const expand = (value: unknown, key: string): unknown => {
    if (Array.isArray(value)) return value.map((item) => expand(item, key))
    if (isMapping(value))
      return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, expand(item, key)]))
    const rendered = typeof value === 'string' ? render(value, scope) : (value ?? undefined)
    if (!(rendered instanceof Unresolved)) return rendered
    refuse(key, `"${String(value)}" cannot be read: ${rendered.reason}.`)
    return value
  }

  const known = Object.keys(schema.shape)
  const given: Mapping = {}
  for (const [key, value] of Object.entries(typed)) {
    if (known.includes(key)) given[key] = /region|profile|filters/.test(key) ? expand(value, key) : (value ?? undefined)
    else if (CREDENTIALS.test(key))
      findings.warn(placeOf(key), "Skipped: AWS credentials come from the SDK's usual chain.")
    else if (!WITHOUT_EFFECT.test(key) && value !== false) {
      refuse(key, 'This option of aws_ec2 is not supported.', didYouMean(key, known) ?? 'Remove it.')
    }
  }
  const { data: options, error } = schema.safeParse(given)
  for (const { path } of error?.issues ?? []) {
    refuse(
      String(path[0]),
      `The value at ${path.join('.')} is not what aws_ec2 takes there.`,
      "See the plugin's manual.",
    )
  }
  return isUsable ? options : undefined
}
