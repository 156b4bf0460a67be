const BYTE_ORDER_MARKS: Readonly<Record<string, string>> = { fffe: 'utf-16le', feff: 'utf-16be' }

/** Stands in decoded text for bytes that are not text. A comment may hold it, and each reader refuses a value that does. */
export const UNREADABLE = '\uFFFD'

/** The mistake to report. It does not quote the value, which may be a secret. */
export const UNREADABLE_LINE = {
  message: 'This line has bytes that are not valid UTF-8, or the U+FFFD that stands for such bytes.',
  fix: 'Type the character again, and save the file as UTF-8.',
}

/** The text of a file, with LF line ends. It is UTF-8 unless its byte-order mark says otherwise. */
export function decodeText(bytes: Buffer): string {
  return (
    new TextDecoder(BYTE_ORDER_MARKS[bytes.toString('hex', 0, 2)] ?? 'utf-8')
      .decode(bytes)
      // CR CR LF is a Windows file that was converted twice.
      .replace(/\r\r?\n|\r/g, '\n')
      // Files joined with `cat` carry a mark at the start of each part.
      .replace(/^\uFEFF+/gm, '')
  )
}

/** The number of the first line on which one of the text's `values` cannot be read. */
export function firstUnreadableLine(text: string, values: RegExp = /[^]+/g): number | undefined {
  if (!text.includes(UNREADABLE)) return undefined
  const found = [...text.matchAll(values)].find(([value]) => value.includes(UNREADABLE))
  return found && text.slice(0, text.indexOf(UNREADABLE, found.index)).split('\n').length
}
