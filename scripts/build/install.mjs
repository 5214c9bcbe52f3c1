import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from '../run.mjs';
import { whenStale } from './stale.mjs';

/** pnpm 11 does not run on Node 20, and corepack may be missing or offline. */
const PNPM = 'pnpm@10.34.10';

/** Settings that npm passes down from an outer `npm install -g` or `npm pack --dry-run`. pnpm would apply them too. */
const OUTER_SETTINGS = /^npm_config_(global|location|prefix|force|dry_run|json|omit|include|production|package|call)$/i;

export async function install() {
  const manifests = ['apps', 'packages'].flatMap((parent) =>
    readdirSync(join(root, parent)).map((name) => join(parent, name, 'package.json')),
  );
  const inputs = ['pnpm-lock.yaml', 'pnpm-workspace.yaml', 'package.json', ...manifests];
  await whenStale({ name: 'install', inputs, outputs: ['node_modules/.modules.yaml'] }, () => {
    const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OUTER_SETTINGS.test(name)));
    const flags = ['--frozen-lockfile', '--prod=false', '--config.confirm-modules-purge=false'];
    run('npx', ['-y', PNPM, 'install', ...flags, '--config.update-notifier=false'], env);
  });
}
