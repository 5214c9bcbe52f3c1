import envPaths from 'env-paths';

export function defaultDataDir(): string {
  // Postgres refuses to run as root, and the unprivileged account that runs it cannot enter root's home folder.
  return process.getuid?.() === 0 ? '/var/lib/harken' : envPaths('harken', { suffix: '' }).data;
}
