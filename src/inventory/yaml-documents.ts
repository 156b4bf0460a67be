/** The documents of a YAML stream, split as Kubernetes' tools split it, each with the line that it starts on. */
export function splitDocuments(text: string): { text: string; line: number }[] {
  let line = 1
  return text.split(/^---(?=[ \t]*(?:#.*)?$)/m).flatMap((part) => {
    const first = line
    line += part.split('\n').length - 1
    return /^[^\S\n]*[^\s#]/m.test(part) ? [{ text: part, line: first }] : []
  })
}
