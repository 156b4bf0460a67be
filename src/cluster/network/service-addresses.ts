import ipaddr from 'ipaddr.js'

function nthAddress(cidr: string, offset: number): string {
  const bytes = Buffer.from(ipaddr.IPv4.networkAddressFromCIDR(cidr).toByteArray())
  bytes.writeUInt32BE(bytes.readUInt32BE() + offset)
  return bytes.join('.')
}

/** kubeadm gives the API the first address of the Service range, and the cluster DNS the tenth. */
export function serviceAddresses(serviceCidr: string): { api: string; dns: string } {
  return { api: nthAddress(serviceCidr, 1), dns: nthAddress(serviceCidr, 10) }
}
