import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { anchorsOf, linksOf, PAGES, read } from './markdown.js'

function brokenLinks(page, text) {
  return linksOf(text).filter((link) => {
    if (/^[a-z]+:/.test(link)) return false
    const [path, anchor] = link.split('#')
    const target = path ? join(dirname(page), path) : page
    return !existsSync(target) || (anchor !== undefined && !anchorsOf(read(target)).includes(anchor))
  })
}

test.each(PAGES)('the links of %s resolve', (page) => expect(brokenLinks(page, read(page))).toEqual([]))

test('the README links to every page', () => {
  expect(['README.md', ...linksOf(read('README.md'))]).toEqual(expect.arrayContaining(PAGES))
})

test('a missing file or heading is found', () => {
  const text = '[a](absent.md) [b](#absent) ![c](ec2.md#absent) [d](#host-patterns) [e](../LICENSE)'
  expect(brokenLinks('docs/spec.md', text)).toEqual(['absent.md', '#absent', 'ec2.md#absent'])
})
