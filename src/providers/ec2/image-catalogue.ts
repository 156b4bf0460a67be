interface NamedImage {
  /** The publisher's account. Anyone may publish an image under any name, so the name alone proves nothing. */
  owner: string
  pattern: string
  user: string
}

export const IMAGES: Readonly<Record<string, NamedImage>> = {
  'ubuntu-24.04': {
    owner: '099720109477',
    pattern: 'ubuntu/images/hvm-ssd-gp3/ubuntu-noble-24.04-*-server-*',
    user: 'ubuntu',
  },
  'ubuntu-22.04': {
    owner: '099720109477',
    pattern: 'ubuntu/images/hvm-ssd/ubuntu-jammy-22.04-*-server-*',
    user: 'ubuntu',
  },
  // The five characters are the architecture. They keep out "debian-12-backports-amd64".
  'debian-12': { owner: '136693071363', pattern: 'debian-12-?????-2*', user: 'admin' },
  'debian-13': { owner: '136693071363', pattern: 'debian-13-?????-2*', user: 'admin' },
  al2023: { owner: '137112412989', pattern: 'al2023-ami-2*-kernel-6.1-*', user: 'ec2-user' },
  'rocky-9': { owner: '792107900819', pattern: 'Rocky-9-EC2-Base-9.*', user: 'rocky' },
  flatcar: { owner: '075585003325', pattern: 'Flatcar-stable-*-hvm', user: 'core' },
}
