import fc from 'fast-check'
import { expect, test } from 'vitest'
import { linksOf, type Gateway, type HttpRoute, type IngressObject } from '../../../src/features/addons/links.js'
import { renderLinks, type Link } from '../../../src/report/links.js'
import { Markdown } from '../../../src/report/markdown.js'
import type { Outcome } from '../../../src/report/outcome.js'

const ADDRESS = '192.0.2.1'
const metadata = { name: 'shop', namespace: 'default' }
const ofIngress = (spec: IngressObject['spec']) =>
  linksOf({ ingresses: [{ metadata, spec }], httpRoutes: [], gateways: [] }, ADDRESS)
const rule = (host: string | undefined, path = '/', pathType = 'Prefix') => ({
  host,
  http: { paths: [{ path, pathType }] },
})
const render = (links: readonly Link[], clean = (text: string) => text) =>
  renderLinks({ links } as Outcome, new Markdown(clean)).join('\n\n')

test.each<[IngressObject['spec'], string[], string?]>([
  [{ defaultBackend: {} }, ['http://192.0.2.1/']],
  [{ rules: [rule(undefined, '/shop'), rule(undefined, '/shop')] }, ['http://192.0.2.1/shop']],
  [{ rules: [rule('shop.example.com')] }, ['http://shop.example.com/'], 'shop.example.com'],
  [{ rules: [rule('*.example.com')] }, ['http://www.example.com/'], 'www.example.com'],
  [{ rules: [rule('shop.192-0-2-1.nip.io')] }, ['http://shop.192-0-2-1.nip.io/']],
  [
    { rules: [rule('a.example.com'), rule('a.example.org')], tls: [{ hosts: ['*.example.com'] }] },
    ['https://a.example.com/', 'http://a.example.org/'],
    'a.example.com',
  ],
  [
    {
      rules: [
        rule(undefined, '/api(/|$)(.*)', 'ImplementationSpecific'),
        rule(undefined, '/.*', 'ImplementationSpecific'),
      ],
    },
    ['http://192.0.2.1/api', 'http://192.0.2.1/'],
  ],
])('the Ingress %j is opened at %j', (spec, urls, name) => {
  const links = ofIngress(spec)
  expect([links.map(({ url }) => url), links[0].dns]).toEqual([urls, name && { name, address: ADDRESS }])
})

test("an HTTPRoute takes its scheme, and a host if it has none, from its Gateway's listener", () => {
  const listeners = [
    { name: 'tls', protocol: 'HTTPS', hostname: 'a.example.com' },
    { name: 'web', protocol: 'HTTP' },
  ]
  const gateways: Gateway[] = [{ metadata, spec: { listeners } }]
  const parents = [
    { name: 'shop' },
    { name: 'shop', sectionName: 'tls' },
    { name: 'shop', kind: 'Service' },
    { name: 'gone' },
  ]
  const httpRoutes = parents.map((parent, index): HttpRoute => ({
    metadata,
    spec: { parentRefs: [parent], rules: [{ matches: [{ path: { value: `/${index}` } }] }] },
  }))
  expect(linksOf({ ingresses: [], httpRoutes, gateways }, ADDRESS).map(({ url }) => url)).toEqual([
    'http://192.0.2.1/0',
    'https://a.example.com/1',
  ])
})

test('any path stays a path of that host, and makes one link', () => {
  const holds = (text: string) => {
    const path = `/${text.replaceAll('%', '')}`
    const links = ofIngress({ rules: [rule('shop.example.com', path)] })
    expect(decodeURIComponent(links[0].url)).toBe(`http://shop.example.com${path}`)
    expect(render(links)).toMatch(/^### Application\n\n- \[[^\][<>\n]*\]\([\w:/.%-]+\) [^\][<>\n]*$/)
  }
  fc.assert(fc.property(fc.oneof(fc.string(), fc.string({ unit: 'grapheme' })), holds), { seed: 12 })
})

test('a secret is in no link, and a long list is cut', () => {
  const hide = (text: string) => text.replaceAll('hunter2', '***')
  expect(render(ofIngress({ rules: [rule(undefined, '/hunter2')] }), hide)).not.toContain('hunter2')
  expect(render(ofIngress({ rules: Array.from({ length: 25 }, (_, n) => rule(undefined, `/${n}`)) }))).toContain(
    'And 5 more.',
  )
})
