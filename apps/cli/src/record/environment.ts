// Builds the environment variables and files that make a command use the proxy and trust its certificate authority.
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { readFile, realpath, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { rootCertificates } from 'node:tls';
import { promisify } from 'node:util';
import { DIST_DIR } from '../dist.ts';

const PROXY_VARIABLES = ['http_proxy', 'https_proxy', 'HTTP_PROXY', 'HTTPS_PROXY', 'HARKEN_RECORD_PROXY'];
const TRUST_VARIABLES = [
  'NODE_EXTRA_CA_CERTS',
  'SSL_CERT_FILE',
  'REQUESTS_CA_BUNDLE',
  'CURL_CA_BUNDLE',
  'GIT_SSL_CAINFO',
];
/** The standard password of Java's trust store, which contains nothing secret. */
const STORE_PASSWORD = 'changeit';

const appended = (name: string, more: string[]): Record<string, string> => ({
  [name]: [process.env[name], ...more].filter(Boolean).join(' '),
});

async function findKeytool(): Promise<string | undefined> {
  const { JAVA_HOME, PATH = '' } = process.env;
  const folders = [...(JAVA_HOME ? [path.join(JAVA_HOME, 'bin')] : []), ...PATH.split(path.delimiter)];
  const name = process.platform === 'win32' ? 'keytool.exe' : 'keytool';
  const found = folders.map((each) => path.join(each, name)).find((file) => path.isAbsolute(file) && existsSync(file));
  return found && realpath(found);
}

/**
 * Builds a Java trust store with keytool, because Java does not read PEM files. Without keytool, Java is not installed
 * and nothing is needed.
 */
async function javaTrust(folder: string, authorityFile: string): Promise<string[]> {
  const keytool = await findKeytool();
  if (!keytool) return [];
  const store = path.join(folder, 'trust-store');
  // Start from a copy of Java's own store, so that excluded hosts are still trusted.
  await readFile(path.join(keytool, '../../lib/security/cacerts')).then(
    (bytes) => writeFile(store, bytes),
    () => undefined,
  );
  const args = [
    '-importcert',
    '-noprompt',
    '-alias',
    'harken',
    '-file',
    authorityFile,
    '-keystore',
    store,
    '-storepass',
    STORE_PASSWORD,
  ];
  return promisify(execFile)(keytool, args).then(
    () => [`-Djavax.net.ssl.trustStore="${store}"`, `-Djavax.net.ssl.trustStorePassword=${STORE_PASSWORD}`],
    () => [],
  );
}

export async function recordingEnvironment(
  folder: string,
  port: number,
  authority: string,
): Promise<NodeJS.ProcessEnv> {
  const [authorityFile, bundle] = [path.join(folder, 'authority.pem'), path.join(folder, 'bundle.pem')];
  // Keep the certificates that were already trusted, because an excluded host presents its own certificate.
  const earlier = await Promise.all(
    [...new Set(TRUST_VARIABLES.flatMap((name) => process.env[name] || []))].map((file) =>
      readFile(file, 'utf8').catch(() => ''),
    ),
  );
  await writeFile(authorityFile, authority);
  await writeFile(bundle, [authority, ...earlier, ...rootCertificates].join('\n'));
  const java = ['http', 'https'].flatMap((scheme) => [
    `-D${scheme}.proxyHost=127.0.0.1`,
    `-D${scheme}.proxyPort=${port}`,
  ]);
  return {
    ...process.env,
    ...Object.fromEntries(PROXY_VARIABLES.map((name) => [name, `http://127.0.0.1:${port}`])),
    ...Object.fromEntries(TRUST_VARIABLES.map((name) => [name, bundle])),
    // Clear these so that localhost is recorded too. The proxy applies the original values to its own outgoing
    // connections.
    no_proxy: '',
    NO_PROXY: '',
    ...appended('NODE_OPTIONS', [`--require ${JSON.stringify(path.join(DIST_DIR, 'node-hook.cjs'))}`]),
    ...appended('JAVA_TOOL_OPTIONS', [...java, '-Dhttp.nonProxyHosts=', ...(await javaTrust(folder, authorityFile))]),
  };
}
