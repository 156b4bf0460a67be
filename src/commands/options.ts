import { asDuration, asText, required, type Input } from './input.js'

/* The inputs that several commands take. One that is a single command's own stands in that command's file. */

export const limit: Input<string | undefined> = {
  name: 'limit',
  about: 'A host pattern: only these hosts are acted on. A blank one is refused.',
  default: 'all',
  blankFix: 'For every host, leave it out or give `all`. Skip the step when there is no host for it.',
  refusal: (command) => ({ message: `${command} acts on the whole cluster.`, fix: 'Leave it out.' }),
  read: (text) => (text.trim() === 'all' ? undefined : text.trim()),
}

export const images: Input<string | undefined> = {
  name: 'images',
  about: "Images to load on the nodes, one a line: names in the runner's Docker, or archives. Added to the spec's.",
  read: asText,
}

export const joinTtl: Input<number> = {
  name: 'join-ttl',
  about: 'How long the token in the join outputs lasts, such as `30m`. `0` makes no token.',
  default: '1h',
  read: asDuration,
}

export const encryptionKey: Input<string | undefined> = {
  name: 'encryption-key',
  about: 'A long random secret. It encrypts a backup, and seals `join-data`, which can then pass between jobs.',
  secret: true,
  read: asText,
}

export const BACKUP_OPTIONS = {
  backupFile: required(
    { name: 'backup-file', about: 'The file that `backup` writes and `restore` reads.', read: asText },
    'Name the file.',
  ),
  encryptionKey: required(encryptionKey, 'Check that the secret is set.'),
}
