import { backup } from './backup.js'
import type { Command } from './command.js'
import { deploy } from './deploy.js'
import { down } from './down.js'
import { joinCommand } from './join.js'
import { grants, kubeconfigCommand, revoke } from './kubeconfig.js'
import { listCommand } from './list.js'
import { logs } from './logs.js'
import { patch } from './patch.js'
import { reap } from './reap.js'
import { rebuild } from './rebuild.js'
import { remove } from './remove.js'
import { renew } from './renew.js'
import { restore } from './restore.js'
import { rollback } from './rollback.js'
import { runTasks } from './run.js'
import { ssh } from './ssh.js'
import { status } from './status.js'
import { tunnel } from './tunnel.js'
import { plan, up } from './up.js'
import { upgrade } from './upgrade.js'
import { validate } from './validate.js'

/** The help, action.yml and the reference come from this: run `npm run reference` after changing it. */
export const COMMANDS: Readonly<Record<string, Command>> = {
  up,
  plan,
  validate,
  deploy,
  join: joinCommand,
  status,
  list: listCommand,
  logs,
  kubeconfig: kubeconfigCommand,
  grants,
  revoke,
  patch,
  upgrade,
  renew,
  rollback,
  run: runTasks,
  backup,
  restore,
  remove,
  down,
  rebuild,
  reap,
  tunnel,
  ssh,
}
