// The action's main step, with the real EC2 provider, and the recording harness's model in place of each instance's host.
import { EC2 } from '@aws-sdk/client-ec2'
import { runMainStep } from '../../../src/action/main-step.js'
import { execute } from '../../../src/commands/execute.js'
import { generateKeyPair } from '../../../src/remote/private-key.js'
import { Model } from '../../recording/model.js'
import { Recorder } from '../../recording/recorder.js'

const PROVIDER_SCRIPT = /ssh_host_ed25519_key|k8s-bootstrap-expires|authorized_keys/
const admin = new EC2({ credentials: { accessKeyId: 'admin', secretAccessKey: 'none' } })
const recorders = new Map<string, Recorder>()

/** Each instance is a cluster's only host. */
async function recorderAt(address: string): Promise<Recorder> {
  const Filters = [{ Name: 'instance-state-name', Values: ['running'] }]
  const instances = (await admin.describeInstances({ Filters })).Reservations.flatMap(({ Instances }) => Instances)
  const { PrivateIpAddress } = instances.find(({ PublicIpAddress }) => PublicIpAddress === address)
  const model = new Model()
  Object.assign(model.machine('cp1'), { address: PrivateIpAddress })
  if (!recorders.has(PrivateIpAddress)) recorders.set(PrivateIpAddress, new Recorder(model, () => {}))
  return recorders.get(PrivateIpAddress)
}

async function connect({ address }, options) {
  const host = await (await recorderAt(address)).createConnector().connect({ address: 'cp1' }, options)
  const done = { code: 0, stdout: generateKeyPair().publicKey, stderr: '' }
  return {
    ...host,
    reconnect: async () => {},
    run: async (script, how) => (PROVIDER_SCRIPT.test(script.text) ? done : host.run(script, how)),
  }
}

const createConnector = () => ({ ...new Recorder(new Model(), () => {}).createConnector(), connect })
process.exit(await runMainStep((request, front) => execute(request, { ...front, createConnector })))
