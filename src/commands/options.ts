import { asDuration, asText, required, type Input } from './input.js'

/* The inputs that several commands take. One that is a single command's own stands in that command's file. */

export const limit: Input<string | undefined> = {
  name: 'limit',
  about: 'The hosts to act on, as a pattern.',
  more: 'A blank one is refused.',
  value: 'PATTERN',
  default: 'all',
  blankFix: 'For every host, leave it out or give `all`. In a workflow, skip the step when there is no host for it.',
  refusal: (command) => ({ message: `${command} acts on the whole cluster.`, fix: 'Leave it out.' }),
  read: (text) => (text.trim() === 'all' ? undefined : text.trim()),
}

export const images: Input<string | undefined> = {
  name: 'images',
  about: 'More images to load, one per line: Docker names or archives.',
  more: "They are added to the spec's.",
  value: 'IMAGES',
  read: asText,
}

export const joinTtl: Input<number> = {
  name: 'join-ttl',
  about: "The join token's lifetime. `0` makes no token.",
  value: 'DURATION',
  default: '1h',
  read: asDuration,
}

export const encryptionKey: Input<string | undefined> = {
  name: 'encryption-key',
  about: 'A long random secret that encrypts backups and join data.',
  more: 'In a workflow, the join data can then pass between jobs.',
  secret: true,
  read: asText,
}

export const BACKUP_OPTIONS = {
  backupFile: required(
    { name: 'backup-file', about: 'The backup to write or read.', value: 'FILE', read: asText },
    'Name the file.',
  ),
  encryptionKey: required(encryptionKey, 'Check that the secret is set.'),
}
