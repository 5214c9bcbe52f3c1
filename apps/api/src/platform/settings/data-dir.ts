import envPaths from 'env-paths';

export function defaultDataDir(): string {
  // Postgres refuses to run as root, and its unprivileged user cannot enter root's home.
  return process.getuid?.() === 0 ? '/var/lib/harken' : envPaths('harken', { suffix: '' }).data;
}
