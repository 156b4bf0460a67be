import { expect, it } from 'vitest'
import { secretsIn } from '../../src/inventory/task.js'

it.each(['dbPass', 'accessKey', 'DBPass', 'db_pw', 'rootPwd', 'API_KEY', 'privatekey', 'clientSecret', 'db.pass'])(
  'masks %s',
  (name) => expect(secretsIn(name, 'hunter2')).toEqual(['hunter2']),
)

it.each(['bypass', 'monkey', 'keyboard', 'secretName', 'tokenFile', 'sshPublicKey'])('shows %s', (name) =>
  expect(secretsIn(name, 'hunter2')).toEqual([]),
)
