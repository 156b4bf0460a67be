// Runs a front around a scripted `execute`, for endings that a real run cannot produce on demand.
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { runMainStep } from '../../src/action/main-step.js'
import { runPostStep } from '../../src/action/post-step.js'
import { runCli } from '../../src/cli/run-cli.js'
import { saveAwsLogin } from '../../src/providers/ec2/post-step.js'
import { failed, outcome, success } from '../report/outcomes.js'

async function aborted(signal, cause) {
  const alive = setInterval(() => {}, 1000)
  setImmediate(cause)
  await once(signal, 'abort')
  clearInterval(alive)
  return outcome({ result: 'failed', failure: signal.reason })
}

const SCRIPTS = {
  succeed(request, front) {
    front.beforeCreating?.({ clusterName: 'demo', nameIsGenerated: !request.clusterName })
    if (front.workflowStep) writeFileSync(request.kubeconfigPath, '')
    return success(request.kubeconfigPath ?? '/usual/demo.yaml')
  },
  find: () => outcome(),
  fail: (request) => failed(`${request.sudoPassword}\r::add-path::/x\n##[error]x`, 'rollback-incomplete'),
  die(_, front) {
    saveAwsLogin(front)
    front.beforeCreating({ clusterName: 'demo', nameIsGenerated: true })
    process.kill(process.pid, 'SIGKILL')
  },
  cancel: (_, front) => aborted(front.signal, () => process.kill(process.pid, 'SIGINT')),
  crash: (request, front) => aborted(front.signal, () => Promise.reject(new Error(`bad ${request.sudoPassword}`))),
}

async function execute(request, front) {
  writeFileSync(
    'request.json',
    JSON.stringify({ ...request, region: front.env.AWS_REGION, key: front.env.AWS_ACCESS_KEY_ID }),
  )
  return SCRIPTS[process.env.SCRIPT](request, front)
}

const fronts = { action: runMainStep, post: runPostStep, cli: runCli }
process.exitCode = await fronts[process.env.FRONT](execute, `${import.meta.dirname}/../../package.json`)
