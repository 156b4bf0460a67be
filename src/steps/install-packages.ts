import { Failure } from '../core/failure.js'
import { done, type Step } from '../engine/step.js'
import { sh, type Script } from '../remote/sh.js'
import type { Blueprint } from './blueprint.js'
import { journalledChange, type Node } from './node.js'

function packagesFor(command: string, manager: string): string[] {
  const debian = manager === 'apt-get'
  const names: Record<string, string[]> = {
    curl: ['curl', 'ca-certificates'],
    getent: [debian ? 'libc-bin' : 'glibc-common'],
    ip: [debian || manager === 'zypper' ? 'iproute2' : 'iproute'],
    mount: [debian ? 'mount' : 'util-linux'],
    unshare: ['util-linux'],
  }
  return names[command] ?? [command]
}

function installWith(manager: string, packages: readonly string[]): Script {
  const apt = manager === 'apt-get'
  const list = apt
    ? sh`dpkg-query -W -f '\${db:Status-Status} \${binary:Package}\n' | sed -n 's/^installed //p'`
    : sh`rpm -qa --qf '%{NAME}\n'`
  const install = apt
    ? sh`apt-get -qq update && apt-get -qq -y -o DPkg::Lock::Timeout=300 --no-install-recommends install ${packages}`
    : sh`${manager} ${manager === 'zypper' ? ['-n', 'install'] : ['-y', 'install']} ${packages}`
  // Neither removes a package that another has come to depend on.
  const remove = apt ? 'dpkg --purge' : 'rpm -e'
  return sh`
export DEBIAN_FRONTEND=noninteractive
before=$(${list})
status=0
# In a session of its own, a cancel cannot stop the package manager halfway.
setsid -w sh -c ${install.text} || status=$?
added=$(${list} | grep -vxF "$before" | tr '\n' ' ')
[ -z "$added" ] || on_undo ${remove}" $added >/dev/null || :"
exit $status`
}

export function installPackages(blueprint: Blueprint, nodes: Step<Node>): Step {
  return {
    name: 'Install packages',
    hosts: blueprint.targets,
    check(context) {
      const node = context.resultOf(nodes)
      const { missingCommands, packageManager } = node.facts
      if (missingCommands.length === 0) return done()
      if (!packageManager) throw new Failure(`The host lacks ${missingCommands.join(', ')}.`, { fix: 'Install them.' })
      const packages = [...new Set(missingCommands.flatMap((command) => packagesFor(command, packageManager)))]
      return journalledChange(node, {
        detail: `install ${packages.join(', ')}`,
        script: installWith(packageManager, packages),
      })
    },
  }
}
