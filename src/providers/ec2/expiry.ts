import type { Host } from '../../remote/host.js'
import { lines, sh, type Script } from '../../remote/sh.js'
import type { Ec2 } from './api.js'
import { addTags, TAG, writeTime, type Resource } from './tags.js'

export const EXPIRY_UNIT = 'k8s-bootstrap-expiry.service'
/** Seconds since the epoch, or `never`. The name carries the format's version. */
export const EXPIRY_FILE = '/etc/k8s-bootstrap-expires.v1'

/**
 * Powers off at the expiry, which terminates the instance. It reads the file anew each time, so that a renewal is
 * one write, and a boot after the expiry ends at once. It asks again until the power is off.
 * In a unit `$$` is a dollar and `%%` a per cent sign.
 */
export const EXPIRY_UNIT_TEXT = `[Unit]
Description=Terminate this instance when its cluster expires
StartLimitIntervalSec=0

[Service]
ExecStart=/bin/sh -c 'until read -r at <${EXPIRY_FILE} && [ "$$at" != never ] && [ "$$(date +%%s)" -ge "$$at" ]; do sleep 5; done; exec systemctl poweroff --ignore-inhibitors'
Restart=always
RestartSec=5

[Install]
WantedBy=multi-user.target
`

export function expiryFileText(expiresAt: number): string {
  return `${expiresAt === Infinity ? 'never' : Math.floor(expiresAt / 1000)}\n`
}

export function writeExpiry(expiresAt: number): Script {
  return sh`
    printf %s ${expiryFileText(expiresAt)} >${`${EXPIRY_FILE}.new`}
    sync ${`${EXPIRY_FILE}.new`}
    mv -f ${`${EXPIRY_FILE}.new`} ${EXPIRY_FILE}`
}

/** Also starts the unit, so that the run fails on an image where user data could not set it up. */
export function renewExpiry(expiresAt: number): Script {
  const start = sh`systemctl is-active --quiet ${EXPIRY_UNIT} || systemctl enable --now ${EXPIRY_UNIT}`
  return lines(writeExpiry(expiresAt), start)
}

export async function readExpiry(host: Host, signal: AbortSignal): Promise<number | undefined> {
  const text = (await host.run(sh`cat ${EXPIRY_FILE}`, { signal })).stdout.trim()
  if (text === 'never') return Infinity
  return /^\d{1,11}$/.test(text) ? Number(text) * 1000 : undefined
}

/** Call this after the host has taken the expiry, so that no tag promises more than the host will keep. */
export async function tagExpiry(
  ec2: Ec2,
  resources: readonly Resource[],
  expiresAt: number,
  signal: AbortSignal,
): Promise<void> {
  const expires = writeTime(expiresAt)
  const behind = resources.filter(({ tags }) => tags[TAG.expires] !== expires)
  if (behind.length > 0) await addTags(ec2, behind, { [TAG.expires]: expires }, signal)
}
