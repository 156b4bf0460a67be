import { isUtf8 } from 'node:buffer'

/** Bytes 0x80 to 0x9f, where Windows-1252 differs from Latin-1. Node's own decoder gets these wrong in some releases. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ'

/** The text of a file however an editor or shell saved it, with no byte-order mark and with LF line ends. */
export function decodeText(bytes: Buffer): string {
  return (
    decode(bytes)
      // CR CR LF is a Windows file that was converted twice.
      .replace(/\r\r?\n|\r/g, '\n')
      // Files joined with `cat` carry a mark at the start of each part.
      .replace(/^\uFEFF+/gm, '')
  )
}

function decode(bytes: Buffer): string {
  const order = utf16Order(bytes)
  if (order) {
    const units = Buffer.from(bytes.subarray(0, bytes.length - (bytes.length % 2)))
    return (order === 'big' ? units.swap16() : units).toString('utf16le')
  }
  if (isUtf8(bytes)) return bytes.toString('utf8')
  return bytes
    .toString('latin1')
    .replace(/^\xef\xbb\xbf/, '')
    .replace(/[\x80-\x9f]/g, (character) => WINDOWS_1252.charAt(character.charCodeAt(0) - 0x80))
}

/** Without a mark, UTF-16 shows in the zero byte that each ASCII character has on one side. */
function utf16Order(bytes: Buffer): 'little' | 'big' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'little'
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'big'
  const units = Math.min(bytes.length, 4096) >> 1
  let lean = 0
  for (let unit = 0; unit < units; unit++) lean += Number(bytes[2 * unit + 1] === 0) - Number(bytes[2 * unit] === 0)
  if (Math.abs(lean) <= units / 4) return undefined
  return lean > 0 ? 'little' : 'big'
}
