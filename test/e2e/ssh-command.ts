import type { Lab } from '../lab/lab.js'
import { projectPath } from '../lab/process.js'

/** The start of a line for a shell on the runner. `lab.cli` puts its flags last, where they are the remote command's. */
export const sshCommand = (lab: Lab, inventory: string, knownHosts = lab.knownHostsFile) =>
  `'${process.execPath}' '${projectPath('dist/cli.js')}' ssh -i ${inventory} --ssh-key '${lab.keyFile}' --known-hosts '${knownHosts}'`
