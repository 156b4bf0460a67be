import * as z from 'zod'
import { hostSourceKeys, specSchemaWith, type HostSection } from './spec-schema.js'

type JsonSchema = z.core.JSONSchema.JSONSchema

/** The spec's JSON Schema, in the draft that editors support best. It knows each key alone, not the checks across keys. */
export function specJsonSchema(sections: readonly HostSection[]): object {
  const generated = z.toJSONSchema(specSchemaWith(sections), { target: 'draft-7', io: 'input' })
  const { $schema, ...body } = JSON.parse(JSON.stringify(generated), forEditors) as JsonSchema
  return {
    $schema,
    title: 'k8s-bootstrap spec',
    description: 'A Kubernetes cluster and the hosts that it runs on.',
    ...body,
    oneOf: hostSourceKeys(sections).map((key) => ({ required: [key] })),
  }
}

/** Called on every value of the schema, innermost first. */
function forEditors(_: string, value: JsonSchema | null): JsonSchema | null {
  if (Array.isArray(value?.anyOf)) value.anyOf = value.anyOf.flatMap(alternativesOf).filter((option) => !option.not)
  if (value?.type !== 'object') return value
  const { properties = {}, required = [] } = value
  for (const [key, property] of Object.entries(properties)) {
    if (typeof property !== 'object' || required.includes(key)) continue
    // A key with nothing after it counts as absent.
    const { description, ...rest } = property
    properties[key] = { description, anyOf: [...alternativesOf(rest), { type: 'null' }] }
  }
  return value
}

const alternativesOf = (schema: JsonSchema): JsonSchema[] =>
  schema.anyOf && Object.keys(schema).length === 1 ? schema.anyOf : [schema]
