import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { root, succeeds } from '../run.mjs';

/**
 * The programs that the integration tests run, from Debian, conda-forge or their makers' npm package. Each one's `bin`
 * folder is passed in an environment variable. Setting that variable yourself skips the install.
 */
export const PROGRAMS = [
  { variable: 'HARKEN_TEST_CODE_SERVER', command: 'code-server', conda: 'code-server=4.114' },
  { variable: 'HARKEN_TEST_MITMPROXY', command: 'mitmdump', conda: 'mitmproxy=12.2' },
  { variable: 'HARKEN_TEST_CADDY', command: 'caddy', debian: 'caddy' },
  { variable: 'HARKEN_TEST_NGINX', command: 'nginx', debian: 'nginx-light' },
  { variable: 'HARKEN_TEST_HAPROXY', command: 'haproxy', debian: 'haproxy' },
  { variable: 'HARKEN_TEST_PGBOUNCER', command: 'pgbouncer', debian: 'pgbouncer' },
  // With php-cgi named first, Debian does not install Apache for DokuWiki.
  { variable: 'HARKEN_TEST_PHP', command: 'php', debian: 'php-cgi php-cli' },
  { variable: 'HARKEN_TEST_DOKUWIKI', command: 'doku.php', debian: 'dokuwiki', folder: '/usr/share/dokuwiki' },
  { variable: 'HARKEN_TEST_FIREFOX', command: 'firefox-esr', debian: 'firefox-esr' },
  { variable: 'HARKEN_TEST_JAVA', command: 'java', debian: 'default-jre-headless' },
  {
    variable: 'HARKEN_TEST_MOCKSERVER',
    command: 'mockserver-netty-8.0.0-jar-with-dependencies.jar',
    npm: 'mockserver-node@8.0.0',
  },
  {
    variable: 'HARKEN_TEST_CLAUDE',
    command: 'claude',
    npm: `@anthropic-ai/claude-code-${process.platform}-${process.arch}@2.1.358`,
  },
];

/**
 * Installs a program once, into its own folder so that dependencies never clash. `install` receives that folder and
 * returns whether it succeeded.
 */
function cached(spec, inside, install) {
  const prefix = join(root, 'node_modules', '.cache', 'harken', 'programs', spec.replace(/[^\w.]+/g, '-'));
  // The stamp is written last, so that an interrupted install is repeated.
  const stamp = join(prefix, '.installed');
  if (!existsSync(stamp)) {
    rmSync(prefix, { recursive: true, force: true });
    if (!install(prefix)) return undefined;
    writeFileSync(stamp, '');
  }
  return join(prefix, inside);
}

const fromConda = (spec) =>
  cached(spec, 'bin', (prefix) =>
    succeeds('micromamba', ['create', '-y', '-q', '-p', prefix, '-c', 'conda-forge', spec]),
  );

/** This is not a dependency of the workspace, because everyone would then have to download it. */
const fromNpm = (spec) =>
  cached(spec, join('node_modules', spec.slice(0, spec.lastIndexOf('@'))), (prefix) =>
    succeeds('npm', [
      'install',
      '--prefix',
      prefix,
      '--ignore-scripts',
      '--no-audit',
      '--no-fund',
      '--loglevel=error',
      spec,
    ]),
  );

/** `place` is the folder of a program that is not on the PATH. */
function fromDebian(names, command, place) {
  const folders = place ? [place] : [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];
  const find = () => folders.find((folder) => existsSync(join(folder, command)));
  if (!find() && process.getuid?.() === 0 && succeeds('apt-get', ['update', '-qq']))
    succeeds('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...names.split(' ')], {
      ...process.env,
      DEBIAN_FRONTEND: 'noninteractive',
    });
  return find();
}

/** Installs the program if necessary, and returns its `bin` folder. */
export function ensureProgram({ variable, command, conda, debian, npm, folder: place }) {
  const chosen = process.env[variable];
  if (chosen) {
    if (existsSync(join(chosen, command))) return chosen;
    throw new Error(`${variable} is ${chosen}, which has no ${command}. Give the folder that holds it, or unset it.`);
  }
  const folder = conda ? fromConda(conda) : npm ? fromNpm(npm) : fromDebian(debian, command, place);
  if (folder) return folder;
  throw new Error(
    `Could not install ${conda ?? debian ?? npm}. Install ${conda ? 'micromamba' : 'it'}, or set ${variable} to a folder with ${command}.`,
  );
}
