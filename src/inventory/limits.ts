/** Far above real use: they only stop a typo, such as an extra digit in a range, from exhausting the runner. */
export const LIMITS = {
  fileBytes: 8 * 2 ** 20,
  scriptOutputBytes: 64 * 2 ** 20,
  scriptSeconds: 120,
  hosts: 50_000,
  rangeHosts: 20_000,
  /** A host that is in three groups counts three times. */
  listings: 1_000_000,
  /** Over all hosts, inherited ones included. */
  hostVariables: 5_000_000,
  /** Values that a YAML file's aliases stand for. */
  aliasedValues: 1_000_000,
  /** Of YAML, groups, folders and variables that refer to variables. */
  nesting: 64,
  variableLength: 2 ** 16,
  problems: 200,
} as const
