import fc from 'fast-check'
import { expect, test } from 'vitest'
import { loginFor, NO_DOCKER_CONFIG, readDockerConfig } from '../../src/inventory/docker-config.js'
import { Findings } from '../../src/inventory/findings.js'
import { workspaceWith } from './workspace.js'

const LOGIN = { username: 'ci', password: 'pass:word' }
const ENTRY = { auth: btoa('ci:pass:word') }
const CONFIG = JSON.stringify({ auths: { 'ghcr.io': ENTRY } }, null, 2)

function read(given: string | object, files?: object) {
  const [findings, workspace] = [new Findings(), files ? workspaceWith(files) : '/nonexistent']
  const env = { HOME: workspace, PATH: workspace }
  const text = typeof given === 'string' ? given : JSON.stringify(given)
  const logins = Object.fromEntries(readDockerConfig(text, { workspace, env, findings }))
  return { logins, problems: findings.describe(), warnings: [...findings.warnings], secrets: [...findings.secrets] }
}

test.each([
  [CONFIG, {}],
  [`${btoa(CONFIG)}\n`, {}],
  [btoa(CONFIG).replace(/.{76}/g, '$&\n'), {}],
  ['~/.docker', { '.docker/config.json': CONFIG }],
  ['c.json ', { 'c.json': Buffer.from(`\uFEFF${CONFIG.replaceAll('\n', '\r\n')}`, 'utf16le') }],
])('reads text, Base64, a folder or a file: %#', (given, files) => {
  expect(read(given, files)).toMatchObject({
    logins: { 'ghcr.io': LOGIN },
    problems: '',
    secrets: ['pass:word', ENTRY.auth],
  })
})

test.each([
  ['https://index.docker.io/v1/', 'docker.io'],
  ['registry-1.docker.io', 'docker.io'],
  ['https://registry.hub.docker.com/v2', 'docker.io'],
  ['HTTP://Registry.Corp:5000/', 'registry.corp:5000'],
  ['quay.io/team/v1', 'quay.io/team/v1'],
])('files %s under %s', (server, registry) => {
  expect(read({ auths: { [server]: LOGIN } }).logins).toEqual({ [registry]: LOGIN })
})

test('any user and password come back as they were, and the password is a secret', () => {
  const word = fc.string({ unit: 'grapheme', minLength: 1 }).filter((text) => !text.includes('\uFFFD'))
  const check = fc.property(
    word.filter((user) => !user.includes(':') && user === user.trim()),
    word,
    (username, password) => {
      const { logins, secrets } = read({
        auths: { 'a.io': { auth: Buffer.from(`${username}:${password}`).toString('base64') } },
      })
      expect([logins, secrets[0]]).toEqual([{ 'a.io': { username, password } }, password])
    },
  )
  fc.assert(check, { seed: 12 })
})

test("takes Azure's identity token as a password, and passes over other tokens", () => {
  const { logins, warnings, secrets } = read({
    auths: {
      'a.azurecr.io': { identitytoken: 'first' },
      'other.io': { auth: btoa('me:'), identitytoken: 'second' },
      'https://index.docker.io/v1/refresh-token': ENTRY,
    },
  })
  expect(logins).toEqual({ 'a.azurecr.io': { username: '00000000-0000-0000-0000-000000000000', password: 'first' } })
  expect(warnings).toEqual([expect.stringContaining('other.io is a token of a kind that the kubelet cannot use')])
  expect(secrets).toEqual(['first', 'second'])
})

test('asks the credential helpers', () => {
  const files = {
    'docker-credential-store': `#!/bin/sh
read -r server; [ "$1 $server" = 'get a.io' ] || { echo 'credentials not found in native keychain'; exit 1; }
echo '{"Username":"ci","Secret":"pass:word"}'`,
    'docker-credential-cloud': `#!/bin/sh\necho '{"Username":"key","Secret":"from the cloud"}'`,
  }
  const config = {
    auths: { 'a.io': {}, 'b.io': {} },
    credsStore: 'store',
    credHelpers: { 'c.io': 'cloud', 'd.io': 'gone' },
  }
  expect(read(config, files)).toEqual({
    logins: { 'a.io': LOGIN, 'c.io': { username: 'key', password: 'from the cloud' } },
    problems: '',
    warnings: [expect.stringContaining('d.io is kept by docker-credential-gone, which is not on PATH')],
    secrets: ['pass:word', 'from the cloud'],
  })
})

test.each([
  ['hunter2', 'neither JSON nor the path'],
  ['{"auths": {"a.io": {"auth": hunter2}}}', 'not valid JSON'],
  [{ 'a.io': { auth: 'hunter2' } }, 'no "auths"'],
  [{ auths: { 'a.io': 'hunter2' } }, '"auths.a.io" has the wrong type'],
  [{ auths: { 'a.io': { auth: 'hunter2' } } }, 'lacks its user or its password'],
  [{ auths: { 'a.io': {} }, credsStore: 'desktop' }, 'docker --config FOLDER login'],
])('refuses %j without quoting it', (given, message) => {
  expect(read(given).problems).toContain(message)
  expect(read(given).problems).not.toContain('hunter2')
})

test('tells no input from one with no logins', () => {
  const reading = { workspace: '/', env: {}, findings: new Findings() }
  expect(readDockerConfig(' ', reading)).toBe(NO_DOCKER_CONFIG)
  expect(readDockerConfig('{"auths":{}}', reading)).not.toBe(NO_DOCKER_CONFIG)
})

test('finds the most specific login, and none of a host with a like name', () => {
  const logins = new Map(['a.io', 'a.io/team', 'docker.io'].map((username) => [username, { username, password: '' }]))
  const places = [
    'https://a.io/v2/team',
    'a.io/teams/x',
    'a.io.example/x',
    'a.io:5000/x',
    'https://registry-1.docker.io/v2/x',
  ]
  expect(places.map((place) => loginFor(logins, place)?.username)).toEqual([
    'a.io/team',
    'a.io',
    undefined,
    undefined,
    'docker.io',
  ])
})
