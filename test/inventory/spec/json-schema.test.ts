import { readFileSync } from 'node:fs'
import Ajv from 'ajv'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { specJsonSchema } from '../../../src/inventory/spec/json-schema.js'
import { HOST_SECTIONS } from '../../../src/providers/registry.js'
import { load, refusalOf } from '../workspace.js'

const published = JSON.parse(readFileSync('schema/spec.schema.json', 'utf8'))
const editorAccepts = new Ajv().compile(published)
const files = { 'hosts.ini': '[brains]\na' }
const HOSTS = 'hosts: {control-plane: a}\n'

test('the published schema is current: if not, run `npm run schema`', () => {
  expect(published).toEqual(specJsonSchema(HOST_SECTIONS))
})

test('every key is described', () => {
  const undescribed = []
  JSON.stringify(published, (name, value) => {
    if (name === 'properties') undescribed.push(...Object.keys(value).filter((key) => !value[key].description))
    return value
  })
  expect(undescribed).toEqual([])
})

test.each([
  HOSTS,
  `${HOSTS}name: ci-1.36\nkubernetes: {version: 1.36, network: builtin, pod-cidr: 10.32.0.0/16}`,
  `${HOSTS}kubernetes: {version: v1.31.2}\nversions: {runc: v1.4.3, etcd: 3.6.8-0}`,
  `${HOSTS}ssh: {user: core, port: "2222", bastion: a@b, host-keys: accept-new}`,
  'hosts:\n  control-plane: [a]\n  workers:\nssh:',
  'hosts: {workers: [{name: a, labels: {x: 1, y: true}, taints: [a:NoExecute], groups: g, vars: {A: 1}}]}',
  'ansible: {inventory: hosts.ini, groups: {control-plane: brains}}',
  'ec2: {image: ami-0123456789abcdef0, ttl: never, workers: {count: 2}}',
  'ec2: {workers: [{name: a, type: [m5.large, m6i.large]}, {name: b}]}',
])('both accept %j', async (spec) => {
  await load(spec, { files })
  expect(editorAccepts(parse(spec))).toBe(true)
})

test.each([
  'name: a',
  `${HOSTS}ec2: {}`,
  `${HOSTS}colour: red`,
  `${HOSTS}name: Not_Valid`,
  `${HOSTS}kubernetes: {version: 1.29}`,
  `${HOSTS}kubernetes: {version: latest}`,
  `${HOSTS}kubernetes: {pod-cidr: 10.0.0.0}`,
  `${HOSTS}versions: {runc: newest}`,
  `${HOSTS}ssh: {port: 70000}`,
  `${HOSTS}ssh: {host-keys: off}`,
  'hosts: {workers: [{name: a, taints: [gpu]}]}',
  'hosts: {workers: [{name: a, labels: {"a b": c}}]}',
  'ansible: {groups: {workers: a}}',
  'ec2: {workers: {count: -1}}',
  'ec2: {ttl: soon}',
])('both refuse %j', async (spec) => {
  await refusalOf(spec, { files })
  expect(editorAccepts(parse(spec))).toBe(false)
})
