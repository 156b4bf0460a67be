/** A length of time as people read it: `0.4s`, `31s`, `2m05s`. */
export function formatDuration(ms: number): string {
  if (ms < 9950) return `${(Math.max(ms, 0) / 1000).toFixed(1)}s`
  const seconds = Math.round(ms / 1000)
  return seconds < 60 ? `${seconds}s` : `${Math.floor(seconds / 60)}m${String(seconds % 60).padStart(2, '0')}s`
}

/** In decimal units, as download pages give them: `0.4 MB`, `58 MB`, `2.1 GB`. */
export function formatBytes(bytes: number): string {
  if (bytes < 99_500) return `${Math.round(bytes / 1e3)} kB`
  const [count, unit] = bytes < 999_500_000 ? [bytes / 1e6, 'MB'] : [bytes / 1e9, 'GB']
  return `${count.toFixed(count < 9.95 ? 1 : 0)} ${unit}`
}

export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`
}

export function firstLine(text: string): string {
  return text.trim().split(/[\r\n]/, 1)[0] ?? ''
}

/** The end of a text, as much as a person would read. Redact first: a cut can split a secret. */
export function lastLines(text: string): string {
  return text.slice(-8000).split('\n').slice(-40).join('\n')
}

export function clip(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1)}…` : text
}
