import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { onTestFinished } from 'vitest'
import { BadInput } from '../../src/core/bad-input.js'
import { readInventory } from '../../src/providers/registry.js'

/** A folder of these files that lasts for one test. Those that start with `#!` are executable. */
export function workspaceWith(files = {}) {
  const workspace = mkdtempSync(join(tmpdir(), 'inventory-'))
  onTestFinished(() => rmSync(workspace, { recursive: true }))
  for (const [name, content] of Object.entries<string | Buffer>(files)) {
    mkdirSync(dirname(join(workspace, name)), { recursive: true })
    writeFileSync(join(workspace, name), content, { mode: content.indexOf('#!') === 0 ? 0o755 : 0o644 })
  }
  return workspace
}

export function load(inventory, { files = {}, env = {}, overrides = {} } = {}) {
  return readInventory({ inventory, workspace: workspaceWith(files), env, overrides })
}

/** The hosts by name. */
export async function hostsOf(inventory, options?) {
  const { hosts } = await load(inventory, options)
  return Object.fromEntries(hosts.map((host) => [host.name, host]))
}

/** What the user is told, a line for each problem. */
export async function refusalOf(inventory, options?) {
  const result = await load(inventory, options).catch((error) => error)
  if (result instanceof BadInput) return result.message
  throw result instanceof Error ? result : new Error('It was accepted.')
}
