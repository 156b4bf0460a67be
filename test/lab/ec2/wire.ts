import { XMLBuilder, XMLParser } from 'fast-xml-parser'

/** One request to the EC2 query API. */
export interface Call {
  action: string
  params: URLSearchParams
  /** The access key id. */
  caller: string
  region: string
}

export interface Reply {
  status: number
  /** What the root element holds. Every `item` is a list. */
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- It has the shape of whichever reply it is.
  body: any
}

export type Next = (call: Call) => Promise<Reply>

/** One way in which EC2 differs from moto. Each may answer a call itself, or alter it and its reply. */
export type Behaviour = (call: Call, next: Next) => Promise<Reply> | Reply

export function refusal(Code: string, Message = Code, status = 400): Reply {
  return { status, body: { Errors: { Error: { Code, Message } }, RequestID: crypto.randomUUID() } }
}

export const errorCode = (reply: Reply): string | undefined => reply.body.Errors?.Error?.Code

const parser = new XMLParser({ parseTagValue: false, ignoreDeclaration: true, isArray: (name) => name === 'item' })

export const fromXml = (status: number, xml: string): Reply => ({
  status,
  body: Object.values(parser.parse(xml))[0] || {},
})

export const toXml = (action: string, { status, body }: Reply): string =>
  new XMLBuilder().build({ [status === 200 ? `${action}Response` : 'Response']: body })

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- As for a reply's body.
export const itemsOf = (set: any): any[] => set?.item ?? []

/** The values of the parameters whose names match. */
export const valuesOf = ({ params }: Call, name: RegExp): string[] =>
  [...params].filter(([key]) => name.test(key)).map(([, value]) => value)

/** The tags under a prefix such as `Tag` or `TagSpecification.1.Tag`. */
export function tagsAt({ params }: Call, prefix: string): Record<string, string> {
  const tags: Record<string, string> = {}
  for (let n = 1; params.has(`${prefix}.${n}.Key`); n++) {
    tags[params.get(`${prefix}.${n}.Key`)!] = params.get(`${prefix}.${n}.Value`) ?? ''
  }
  return tags
}

/** The tags that a call gives to what it creates, by type of resource. */
export function creationTags(call: Call): Record<string, Record<string, string>> {
  const types = valuesOf(call, /^TagSpecification\.\d+\.ResourceType$/)
  return Object.fromEntries(types.map((type, index) => [type, tagsAt(call, `TagSpecification.${index + 1}.Tag`)]))
}
