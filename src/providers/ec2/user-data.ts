import { EXPIRY_FILE, EXPIRY_UNIT, EXPIRY_UNIT_TEXT, expiryFileText } from './expiry.js'
import { HOST_KEY_FILE } from './host-key.js'

/** Any process on an instance can read this, so its one secret is a host key that the first login replaces. */
export interface FirstBoot {
  user: string
  /** The public half. */
  loginKey: string
  hostKey: { privateKey: string; publicKey: string }
  expiresAt: number
}

export function cloudConfig({ user, loginKey, hostKey, expiresAt }: FirstBoot): string {
  const config = {
    // Renames the image's default user, which keeps its right to sudo.
    ...(user === 'root' ? { disable_root: false } : { user: { name: user } }),
    ssh_authorized_keys: [loginKey],
    ssh_keys: { ed25519_private: hostKey.privateKey, ed25519_public: hostKey.publicKey },
    // Some images have cloud-init write /etc/hosts afresh at each boot, which would drop the cluster's own lines.
    manage_etc_hosts: 'localhost',
    write_files: [
      { path: EXPIRY_FILE, content: expiryFileText(expiresAt) },
      { path: `/etc/systemd/system/${EXPIRY_UNIT}`, content: EXPIRY_UNIT_TEXT },
      // For a first boot that is interrupted before `runcmd`, which is never tried twice.
      { path: '/etc/systemd/system/multi-user.target.d/k8s-bootstrap.conf', content: `[Unit]\nWants=${EXPIRY_UNIT}\n` },
    ],
    runcmd: [['systemctl', 'enable', '--now', '--no-block', EXPIRY_UNIT]],
  }
  // JSON is YAML, and has one way to read a string where YAML 1.1 and 1.2 differ.
  return `#cloud-config\n${JSON.stringify(config, undefined, 2)}\n`
}

export function ignitionConfig({ user, loginKey, hostKey, expiresAt }: FirstBoot): string {
  const file = (path: string, mode: number, text: string): object => ({
    path,
    mode,
    overwrite: true,
    contents: { source: `data:;base64,${Buffer.from(text).toString('base64')}` },
  })
  const hasSudo = user === 'core' || user === 'root'
  return JSON.stringify({
    ignition: { version: '3.3.0' },
    passwd: { users: [{ name: user, sshAuthorizedKeys: [loginKey] }] },
    storage: {
      files: [
        file(HOST_KEY_FILE, 0o600, hostKey.privateKey),
        file(`${HOST_KEY_FILE}.pub`, 0o644, `${hostKey.publicKey}\n`),
        file(EXPIRY_FILE, 0o644, expiryFileText(expiresAt)),
        ...(hasSudo ? [] : [file('/etc/sudoers.d/k8s-bootstrap', 0o440, `"${user}" ALL=(ALL) NOPASSWD: ALL\n`)]),
      ],
    },
    systemd: {
      units: [
        { name: EXPIRY_UNIT, enabled: true, contents: EXPIRY_UNIT_TEXT },
        // It would reboot a node, undrained, five minutes after an update.
        { name: 'locksmithd.service', mask: true },
      ],
    },
  })
}
