import { writeFile } from 'node:fs/promises'
import { fileURLToPath } from 'node:url'
import { format, resolveConfig } from 'prettier'
import { specJsonSchema } from '../src/inventory/spec/json-schema.js'
import { HOST_SECTIONS } from '../src/providers/registry.js'

const filepath = fileURLToPath(new URL('../schema/spec.schema.json', import.meta.url))
await writeFile(
  filepath,
  await format(JSON.stringify(specJsonSchema(HOST_SECTIONS)), { ...(await resolveConfig(filepath)), filepath }),
)
