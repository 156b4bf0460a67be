interface Hunk {
  /** Where it begins in the old list. */
  at: number
  removed: string[]
  added: string[]
}

function hunksOf(a: string[], b: string[]): Hunk[] {
  const common = Array.from({ length: a.length + 1 }, () => new Uint16Array(b.length + 1))
  for (let i = a.length - 1; i >= 0; i--) {
    for (let j = b.length - 1; j >= 0; j--) {
      common[i][j] = a[i] === b[j] ? common[i + 1][j + 1] + 1 : Math.max(common[i + 1][j], common[i][j + 1])
    }
  }
  const hunks: Hunk[] = []
  let open: Hunk | undefined
  for (let i = 0, j = 0; i < a.length || j < b.length;) {
    if (a[i] === b[j]) {
      ;[open, i, j] = [undefined, i + 1, j + 1]
      continue
    }
    if (!open) hunks.push((open = { at: i, removed: [], added: [] }))
    if (j === b.length || (i < a.length && common[i + 1][j] >= common[i][j + 1])) open.removed.push(a[i++])
    else open.added.push(b[j++])
  }
  return hunks
}

function wordDiff(from: string, to: string): string[] {
  const [a, b] = [from, to].map((line) => line.match(/[\w.-]+|[^\w.-]+/g) ?? [])
  return hunksOf(a, b).map(({ at, removed, added }) => {
    const before = a.slice(0, at).join('').slice(-30).trimStart()
    return `~ ${before}[-${removed.join('')}-]{+${added.join('')}+}`
  })
}

/** What turns one text into another: whole lines below the last one that both have, or words where that is shorter. */
export function textDiff(from: string, to: string): string {
  const old = from.split('\n')
  return hunksOf(old, to.split('\n'))
    .map(({ at, removed, added }) => {
      const place = `@ ${old[at - 1]?.trim().slice(0, 60) ?? 'the start'}`.trimEnd()
      const byLine = [place, ...removed.map((line) => `- ${line}`), ...added.map((line) => `+ ${line}`)].join('\n')
      if (removed.length !== added.length) return byLine
      const byWord = removed.flatMap((line, index) => wordDiff(line, added[index])).join('\n')
      return byWord.length < byLine.length ? byWord : byLine
    })
    .join('\n')
}
