import { INPUTS } from '../commands/inputs.js'

export interface Flag {
  about: string
  /** What the help calls its value. A flag without one is a switch. */
  value?: string
  short?: string
}

/** The flags that are not inputs of the action. */
export const OWN_FLAGS: Readonly<Record<string, Flag>> = {
  'ssh-key': { value: 'FILE', about: 'The login key. Without one, the SSH agent and `~/.ssh/id_*` are tried.' },
  kubeconfig: {
    value: 'FILE',
    about:
      'The kubeconfig to merge the cluster into. By default, a file for this inventory under `~/.kube/k8s-bootstrap`.',
  },
  repository: {
    value: 'OWNER/NAME',
    about: 'The repository that owns an EC2 cluster. By default, `GITHUB_REPOSITORY`.',
  },
  json: { about: 'Print the outputs as one JSON object on stdout, join secrets included, and the log on stderr.' },
  'show-vars': { about: "With `validate`, also show each host's variables, except secrets." },
  help: { short: 'h', about: 'Print the help.' },
  version: { about: 'Print the version of k8s-bootstrap.' },
}

const INPUT_FLAGS = Object.entries(INPUTS)
  .filter(([name, { secret, actionOnly }]) => name !== 'command' && !secret && !actionOnly)
  .map(([name, input]): [string, Flag] => {
    const about = input.default ? `${input.about} Default: ${input.default}.` : input.about
    if (input.isSwitch) return [name, { about }]
    return [name, name === 'inventory' ? { about, value: 'FILE', short: 'i' } : { about, value: 'VALUE' }]
  })

export const FLAGS: ReadonlyMap<string, Flag> = new Map([...INPUT_FLAGS, ...Object.entries(OWN_FLAGS)])

export const SECRET_INPUTS = Object.keys(INPUTS).filter((name) => INPUTS[name]!.secret)

export function variableFor(input: string): string {
  return `K8S_BOOTSTRAP_${input.toUpperCase().replaceAll('-', '_')}`
}

export function usageOf(name: string, { short, value }: Flag): string {
  return `${short ? `-${short}, ` : ''}--${name}${value ? ` ${value}` : ''}`
}
