// Runs DokuWiki, nginx and HAProxy on loopback, each with its configuration and data in a folder of the test.
import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { connect } from 'node:net';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { freePort, PATIENTLY } from '../../apps/api/src/testing/index.ts';

export const USER = { name: 'editor', password: 'made-up-Plum-orbit-41' };
const DATA_FOLDERS = [
  'pages',
  'attic',
  'media',
  'media_attic',
  'meta',
  'media_meta',
  'cache',
  'index',
  'locks',
  'tmp',
  'log',
];

export interface Server {
  readonly port: number;
  readonly process: ChildProcess;
}

const programAt = (variable: string, name: string): string => join(process.env[variable] ?? '', name);

/** Starts a program, waits until it listens, and stops it when the test ends. */
async function serve(command: string, args: string[], port: number): Promise<Server> {
  const child = spawn(command, args, { stdio: ['ignore', 'ignore', 'pipe'] });
  let log = '';
  child.stderr.on('data', (text) => (log = `${log}${text}`.slice(-2000)));
  const closed = once(child, 'close');
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await closed;
  });
  await vi.waitFor(async () => {
    const socket = connect(port, '127.0.0.1');
    await once(socket, 'connect').catch(() => Promise.reject(new Error(`${command} does not listen. ${log}`)));
    socket.destroy();
  }, PATIENTLY);
  return { port, process: child };
}

export async function startWiki(folder: string): Promise<Server> {
  const php = programAt('HARKEN_TEST_PHP', 'php');
  for (const name of DATA_FOLDERS) await mkdir(join(folder, 'data', name), { recursive: true });
  const hash = execFileSync(php, [
    '-r',
    'echo password_hash($argv[1], PASSWORD_BCRYPT, ["cost" => 4]);',
    USER.password,
  ]).toString();
  const settings = `$conf['savedir'] = '${folder}/data'; $conf['useacl'] = 1; $conf['updatecheck'] = 0; $conf['dnslookups'] = 0;`;
  await Promise.all([
    writeFile(join(folder, 'local.php'), `<?php ${settings}`),
    writeFile(join(folder, 'acl.auth.php'), '*\t@ALL\t0\n*\t@user\t8\n'),
    writeFile(join(folder, 'users.auth.php'), `${USER.name}:${hash}:Editor:editor@example.test:user\n`),
    writeFile(join(folder, 'prepend.php'), `<?php define('DOKU_CONF', '${folder}/');`),
  ]);
  const port = await freePort();
  const options = [`auto_prepend_file=${folder}/prepend.php`, `session.save_path=${folder}/data/tmp`].flatMap(
    (option) => ['-d', option],
  );
  return serve(php, [...options, '-S', `127.0.0.1:${port}`, '-t', process.env.HARKEN_TEST_DOKUWIKI ?? ''], port);
}

/** Writes a self-signed certificate followed by its key, which is a form that both proxies read. */
async function writeCertificate(folder: string): Promise<string> {
  const [certificate, key, both] = ['certificate', 'key', 'both'].map((name) => join(folder, `${name}.pem`));
  const request = [
    'req',
    '-x509',
    '-newkey',
    'ec',
    '-pkeyopt',
    'ec_paramgen_curve:P-256',
    '-nodes',
    '-subj',
    '/CN=wiki.test',
  ];
  execFileSync('openssl', [...request, '-out', certificate, '-keyout', key], { stdio: 'ignore' });
  await writeFile(both, [await readFile(certificate), await readFile(key)]);
  return both;
}

/** `server` holds the directives of the one server block. */
export async function startNginx(folder: string, server: string): Promise<Server> {
  const [port, certificate] = [await freePort(), await writeCertificate(folder)];
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (name) => `${name}_temp_path ${folder}/${name};`,
  );
  await writeFile(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid ${folder}/nginx.pid; error_log stderr; events {}
    http {
      access_log off; ${temporary.join(' ')}
      proxy_cache_path ${folder}/cache keys_zone=pages:1m;
      server { listen 127.0.0.1:${port} ssl; ssl_certificate ${certificate}; ssl_certificate_key ${certificate}; ${server} }
    }`,
  );
  return serve(programAt('HARKEN_TEST_NGINX', 'nginx'), ['-e', 'stderr', '-c', join(folder, 'nginx.conf')], port);
}

/** `lines` are added to the one proxy section, and must name its servers. */
export async function startHaproxy(folder: string, lines: string[]): Promise<Server> {
  const [port, certificate] = [await freePort(), await writeCertificate(folder)];
  const section = [
    'mode http',
    'retries 0',
    ...['connect', 'client', 'server'].map((name) => `timeout ${name} 30s`),
    `bind 127.0.0.1:${port} ssl crt ${certificate}`,
    'http-request set-header X-Forwarded-Proto https',
    ...lines,
  ];
  await writeFile(join(folder, 'haproxy.cfg'), `global\n maxconn 100\nlisten wiki\n ${section.join('\n ')}\n`);
  return serve(programAt('HARKEN_TEST_HAPROXY', 'haproxy'), ['-db', '-f', join(folder, 'haproxy.cfg')], port);
}
