import { describe, expect, it } from 'vitest'
import { directionOf } from '../../../src/cluster/transaction/direction.js'
import { newTransaction, parseRecord, type HostRecord } from '../../../src/cluster/transaction/record.js'

const transaction = newTransaction({ kind: 'patch', runLabel: 'test', participants: ['a', 'b', 'c'], plan: {} })

/** Each host as "STATE", "STATE DECISION", "none" for no record, or "away". */
function direction(hosts: string[], givenUp: string[] = []) {
  const records = new Map<string, HostRecord | undefined>()
  for (const [index, host] of transaction.participants.entries()) {
    const [state, decision] = hosts[index]!.split(' ')
    if (state === 'away') continue
    records.set(host, state === 'none' ? undefined : ({ transaction, host, state, decision, givenUp } as HostRecord))
  }
  return directionOf({ transaction, records })
}

describe('the side that a transaction ends on', () => {
  it.each([
    [['open', 'none', 'none'], 'back'],
    [['changed', 'changed', 'changed'], 'back'],
    [['changed', 'changed', 'away'], 'back'],
    [['away', 'changed', 'changing'], 'back'],
    [['away', 'changed abort', 'changed'], 'back'],
    [['away', 'changed', 'saving'], 'back'],
    [['away', 'changed', 'changed'], 'in-doubt'],
    [['changed commit', 'changed', 'away'], 'forward'],
    [['away', 'changed', 'changed commit'], 'forward'],
    [['none', 'none', 'finished commit'], 'forward'],
  ])('%j is %s', (hosts, expected) => expect(direction(hosts)).toBe(expected))

  it('is back when the host that decides was given up before it told any other', () => {
    expect(direction(['away', 'changed', 'changed'], ['a'])).toBe('back')
  })

  it('is never back once the commit is written, whichever hosts are away and however far it was copied', () => {
    for (let copies = 0; copies < 4; copies++) {
      const truth = ['changed commit', ...[1, 2].map((bit) => (copies & bit ? 'changed commit' : 'changed'))]
      for (let away = 0; away < 8; away++) {
        expect(direction(truth.map((host, index) => (away & (1 << index) ? 'away' : host)))).not.toBe('back')
      }
    }
  })
})

describe('a record', () => {
  const stored = (format: number) => JSON.stringify({ format, host: 'a', transaction })

  it('is read with the names that the user gave up, however they were typed', () => {
    expect(parseRecord(`${stored(1)}\nchanged\n\n b \r\n\nc`)).toEqual({
      transaction,
      host: 'a',
      state: 'changed',
      givenUp: ['b', 'c'],
    })
  })

  it('is refused when it is of a later format, or damaged', () => {
    expect(() => parseRecord(`${stored(2)}\nopen\n\n`)).toThrow('has format 2')
    for (const text of ['{\nopen\n\n', 'null\nopen\n\n', `${stored(1)}\n\n\n`, `${stored(1)}\nopen\nperhaps\n`]) {
      expect(() => parseRecord(text)).toThrow('is damaged')
    }
  })
})
