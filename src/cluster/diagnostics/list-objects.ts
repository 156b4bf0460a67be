import { sh } from '../../remote/sh.js'
import type { Kube } from '../kube/kube.js'

const PAGE = 500

export interface Listing<Item> {
  items: Item[]
  /** False if there are more, past the bound or the deadline. */
  isWhole: boolean
}

/** The objects at a path of the API, page by page. It throws only if there is not even one page. */
export async function listObjects<Item>(
  kube: Kube,
  path: string,
  { most, selector, signal }: { most: number; selector?: string; signal: AbortSignal },
): Promise<Listing<Item>> {
  const items: Item[] = []
  let next = ''
  try {
    do {
      const query = new URLSearchParams({
        limit: String(Math.min(PAGE, most)),
        ...(selector && { fieldSelector: selector }),
        ...(next && { continue: next }),
      })
      const script = sh`${kube.kubectl} get --raw ${`${path}?${query.toString()}`} </dev/null`
      const { stdout } = await kube.host.run(script, { signal, printsSecrets: true })
      const page = parsePage<Item>(stdout)
      items.push(...page.items)
      next = page.metadata?.continue ?? ''
    } while (next && items.length < most)
  } catch (thrown) {
    if (!next) throw thrown
  }
  return { items, isWhole: !next }
}

function parsePage<Item>(text: string): { items: Item[]; metadata?: { continue?: string } } {
  try {
    return JSON.parse(text) as { items: Item[] }
  } catch {
    // The parser's own error quotes the text.
    throw new Error('The API server did not answer in JSON.')
  }
}
