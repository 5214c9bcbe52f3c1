// The variables and files that send a command's traffic through the proxy, and have it trust the proxy's authority.
import { execFile } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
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
/** Java insists on one, and the store holds nothing secret. */
const STORE_PASSWORD = 'changeit';

const appended = (name: string, more: string[]): Record<string, string> => ({
  [name]: [process.env[name], ...more].filter(Boolean).join(' '),
});

/** Java reads no PEM file, so its own tool makes a store. With no such tool there is no Java to trust it. */
async function javaTrust(folder: string, authorityFile: string): Promise<string[]> {
  const keytool = process.env.JAVA_HOME ? path.join(process.env.JAVA_HOME, 'bin', 'keytool') : 'keytool';
  const store = path.join(folder, 'trust.p12');
  const args = [
    '-importcert',
    '-noprompt',
    '-alias',
    'harken',
    '-file',
    authorityFile,
    '-keystore',
    store,
    '-storetype',
    'PKCS12',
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
  // An excluded host shows its own certificate, so what was trusted before stays trusted.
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
    // Localhost is recorded too, and the proxy itself honours these for the way out.
    no_proxy: '',
    NO_PROXY: '',
    ...appended('NODE_OPTIONS', [`--require ${JSON.stringify(path.join(DIST_DIR, 'node-hook.cjs'))}`]),
    ...appended('JAVA_TOOL_OPTIONS', [...java, '-Dhttp.nonProxyHosts=', ...(await javaTrust(folder, authorityFile))]),
  };
}
