import { parse } from 'smol-toml'
import { expect, it } from 'vitest'
import { containerdConfig, containerdConfigError } from '../../src/host/containerd-config.js'

const settings = { major: 2, pauseImage: 'pause:9', canLowerOomScore: true }
const CRI = 'io.containerd.grpc.v1.cri'
const RUNTIME = 'io.containerd.cri.v1.runtime'

const FILES = {
  none: '',
  docker: 'disabled_plugins = ["cri", "btrfs"]\nroot = "/data"\n',
  debian: `version = 2\n[plugins."${CRI}".cni]\nbin_dir = "/usr/lib/cni"\n`,
  nvidia: `version = 3\n[plugins."${RUNTIME}".containerd.runtimes.nvidia]\nruntime_type = "io.containerd.runc.v2"\n`,
  mirrors: `[plugins."${CRI}".registry.mirrors."docker.io"]\nendpoint = ["https://mirror.example"]\n`,
}
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- Tests reach into it freely.
const resultFor = (name): any => parse(containerdConfig(FILES[name], settings))

it.each(Object.entries(FILES))('gives one result for %s, however it is saved and however often it runs', (_, text) => {
  const once = containerdConfig(text, settings)
  expect(once).toContain('SystemdCgroup = true')
  expect(once).toContain('pause:9')
  expect(containerdConfig(once, settings)).toBe(once)
  for (const saved of [text.replaceAll('\n', '\r\n'), `\uFEFF${text}`, text.trimEnd()]) {
    expect(containerdConfig(saved, settings)).toBe(once)
  }
})

it("turns on the CRI that Docker's package turns off, and keeps the rest", () => {
  expect(resultFor('docker')).toMatchObject({ version: 3, disabled_plugins: ['btrfs'], root: '/data' })
})

it('stays in the format that the file has', () => {
  expect(resultFor('debian').plugins).toEqual({ [CRI]: expect.objectContaining({ sandbox_image: 'pause:9', cni: {} }) })
})

it('gives every runc runtime the cgroup driver of the kubelet', () => {
  expect(resultFor('nvidia').plugins[RUNTIME].containerd.runtimes.nvidia.options).toEqual({ SystemdCgroup: true })
})

it('adds no folder of mirrors beside a list of them', () => {
  expect(resultFor('mirrors').version).toBe(2)
  expect(Object.keys(resultFor('mirrors').plugins[CRI].registry)).toEqual(['mirrors'])
})

it.each([
  ['version = 2\npassword = "hunter2', 'not valid TOML at line 2.'],
  ['[plugins.cri]\nsandbox_image = "x"', 'first format'],
  ['[grpc]\naddress = "/run/other.sock"', 'moves the socket'],
])('refuses %j', (text, why) => {
  expect(containerdConfigError(text)?.found).toContain(why)
})

it("takes the socket's old path for the same", () => {
  expect(containerdConfigError('[grpc]\naddress = "/var/run/containerd/containerd.sock"')).toBeUndefined()
})
