import type { DownloadSettings } from '../inventory/model.js'

/** Where a file is really fetched from. It may hold the mirror's credentials. */
export function mirrored(url: string, { mirrors }: DownloadSettings): string {
  const { host, pathname, search, href } = new URL(url)
  const mirror = mirrors.get(host)
  return mirror ? `${mirror}${pathname}${search}` : href
}

export function withoutLogin(url: string): string {
  return Object.assign(new URL(url), { username: '', password: '' }).href
}
