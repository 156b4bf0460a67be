import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import fc from 'fast-check'
import { beforeAll, expect, test } from 'vitest'
import { stringify } from 'yaml'
import { loadInventory } from '../../src/inventory/load-inventory.js'
import { workspaceWith } from '../inventory/workspace.js'
import { condaTool } from '../lab/setup/conda.js'

const vars = fc.dictionary(fc.constantFrom('a', 'b', 'c', 'ansible_user'), fc.stringMatching(/^v[a-z]{4}$/), {
  maxKeys: 3,
  noNullPrototype: true,
})
const note = fc.stringMatching(/^n[a-z #=;:',]{0,8}z$/)
const entry = fc.constantFrom(
  '@1',
  '@2',
  '@[1:3]',
  '@[08:10].lan',
  '@-[a:c]',
  '@[1:7:3]:2222',
  '10.%.0.[1:2]',
  'fd00:%::1',
  '[fd00:%::2]:2200',
)
const group = fc.record({
  hosts: fc.uniqueArray(fc.record({ entry, vars, note }), { maxLength: 3, selector: (host) => host.entry }),
  children: fc.subarray([1, 2, 3, 4]),
  priority: fc.constantFrom(1, 1, 0, 5),
  vars,
  fileVars: vars,
})
const site = fc.record({ groups: fc.array(group, { minLength: 5, maxLength: 5 }), hostFileVars: vars })

/** Many small inventories under their own names make one large one, as each start of Ansible takes a second or more. */
function generate(seed) {
  const files = { 'group_vars/all/main.yml': 'a: from_all\n' }
  const groups = fc.sample(site, { seed, numRuns: 25 }).flatMap(({ groups, hostFileVars }, number) => {
    const nameOf = (index) => `s${number}_${'dbeac'[index]}`
    files[`host_vars/s${number}h1.yml`] = stringify(hostFileVars)
    return groups.map(({ hosts, children, priority, vars, fileVars }, index) => {
      files[`group_vars/${nameOf(index)}${['', '.yml', '.json', '/x.yaml', '.yaml'][index]}`] = JSON.stringify(fileVars)
      return {
        name: nameOf(index),
        hosts: hosts.map((host) => ({
          entry: host.entry.replace('@', `s${number}h`).replace('%', number + 1),
          vars: { ...host.vars, note: host.note },
        })),
        children: children.filter((child) => child > index).map(nameOf),
        vars: { ...vars, ansible_group_priority: priority },
      }
    })
  })
  return { files, groups }
}

const assignments = (values) => Object.entries(values).map(([name, value]) => `${name}=${JSON.stringify(value)}`)
const byName = (items, toEntry) => Object.fromEntries(items.map(toEntry))

const asIni = (groups) =>
  groups
    .flatMap(({ name, hosts, children, vars }) => [
      `[${name}:children]`,
      ...children,
      `[${name}] # hosts`,
      ...hosts.map((host) => [host.entry, ...assignments(host.vars), '# a=comment'].join(' ')),
      `[${name}:vars]`,
      ...assignments(vars),
    ])
    .join('\n')

const asTree = (groups) =>
  byName(groups, ({ name, hosts, children, vars }) => [
    name,
    {
      hosts: byName(hosts, (host) => [host.entry, host.vars]),
      children: byName(children, (child) => [child, null]),
      vars,
    },
  ])

function asScript(groups) {
  const plain = (hosts) => hosts.filter((host) => !host.entry.includes('['))
  const listed = byName(groups, ({ name, hosts, children, vars }) => [
    name,
    { hosts: plain(hosts).map((host) => host.entry), children, vars },
  ])
  const hostvars = byName(
    groups.flatMap(({ hosts }) => plain(hosts)),
    (host) => [host.entry, host.vars],
  )
  return `#!/bin/sh\ncat <<'END'\n${JSON.stringify({ ...listed, _meta: { hostvars } })}\nEND\n`
}

const layouts = {
  INI: (groups) => ({ hosts: asIni(groups) }),
  YAML: (groups) => ({ 'hosts.yml': stringify(asTree(groups), { version: '1.1' }) }),
  JSON: (groups) => ({ 'hosts.json': JSON.stringify(asTree(groups)) }),
  script: (groups) => ({ 'list.sh': asScript(groups) }),
  folder: (groups) => ({
    '1.yml': stringify(asTree(groups.slice(50)), { version: '1.1' }),
    '2/more.ini': asIni(groups.slice(0, 80)),
  }),
}

let ansibleInventory
beforeAll(async () => {
  ansibleInventory = join(await condaTool('ansible-core'), 'ansible-inventory')
})

async function ourHosts(inventory, workspace) {
  const { hosts } = await loadInventory({ inventory, workspace, env: process.env })
  return byName(hosts, ({ name, groups, vars, login }) => [name, { groups, vars, user: login.user, port: login.port }])
}

function theirHosts({ _meta, ...groups }) {
  const holds = (group, host) =>
    groups[group]?.hosts?.includes(host) || groups[group]?.children?.some((child) => holds(child, host))
  return byName(
    Object.entries(_meta.hostvars),
    ([name, { ansible_user: user = 'root', ansible_port: port = 22, ...vars }]) => [
      name,
      {
        groups: Object.keys(groups)
          .filter((group) => group !== 'all' && holds(group, name))
          .sort(),
        vars,
        user,
        port,
      },
    ],
  )
}

test.each(Object.keys(layouts).map((layout, seed) => [layout, seed]))(
  'a generated %s inventory reads as in Ansible',
  async (layout, seed) => {
    const { files, groups } = generate(seed)
    const own = layouts[layout](groups)
    const workspace = workspaceWith({ ...files, ...own })
    const inventory = layout === 'folder' ? '.' : Object.keys(own)[0]
    const env = {
      PATH: process.env.PATH,
      LC_ALL: 'C.UTF-8',
      HOME: workspaceWith(),
      ANSIBLE_INVENTORY_ANY_UNPARSED_IS_FAILED: '1',
    }
    const listing = execFileSync(ansibleInventory, ['-i', inventory, '--list'], {
      cwd: workspace,
      env,
      encoding: 'utf8',
    })

    const expected = theirHosts(JSON.parse(listing))
    expect(Object.keys(expected).length).toBeGreaterThan(20)
    expect(await ourHosts(inventory, workspace)).toEqual(expected)
    expect(await ourHosts(listing, workspace)).toEqual(expected)
  },
)
