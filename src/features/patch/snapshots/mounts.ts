/** Writes a name as /proc/self/mountinfo does, which is how mounts.sh takes it. */
export function escapeName(name: string): string {
  return name.replace(/[ \t\n\\]/g, (character) => `\\${character.charCodeAt(0).toString(8).padStart(3, '0')}`)
}

export function unescapeName(word: string): string {
  return word.replace(/\\(040|011|012|134)/g, (_, octal: string) => String.fromCharCode(parseInt(octal, 8)))
}
