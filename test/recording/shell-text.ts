/** One word as the `sh` template quotes it. */
const WORD = String.raw`'[^']*'(?:\\''[^']*')*`

const unquote = (word: string) => word.slice(1, -1).replaceAll(`'\\''`, `'`)
const withWords = (pattern: RegExp) => new RegExp(pattern.source.replaceAll('WORD', WORD), 'g')

/** For each match, the quoted words in it. In the pattern, WORD stands for one. */
export function allWords(text: string, pattern: RegExp): string[][] {
  return (text.match(withWords(pattern)) ?? []).map((match) => match.match(withWords(/WORD/))?.map(unquote) ?? [])
}

/** The same for the first match. */
export function words(text: string, pattern: RegExp): string[] {
  return allWords(text, pattern)[0] ?? []
}

export function writtenFiles(text: string): { path: string; content: string }[] {
  return allWords(text, /printf %s WORD +(\| base64 -d )?>WORD\); chmod/).map(([content, part]) => ({
    path: part.replace(/\.part$/, ''),
    content,
  }))
}

/** The scripts that one writes as files, journals, or hands to another shell or a container, and so on downwards. */
export function innerScripts(text: string): string[] {
  const files = writtenFiles(text).flatMap(({ content }) => (content.startsWith('#!/bin/sh') ? content : []))
  const handed = allWords(text, /(\bsh -[eu]*c|\bon_undo) WORD/).flat()
  const commands = [...text.replaceAll(`'\\''`, `'`).matchAll(/"command":\["sh","-c",("(?:[^"\\]|\\.)*")/g)]
  const contained = commands.map(([, json]) => JSON.parse(json) as string)
  return [...files, ...handed, ...contained].flatMap((inner) => [inner, ...innerScripts(inner)])
}
