import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { expect, test } from 'vitest';
import { startProxy } from './test-proxy.ts';

test.each([
  ['-verify_hostname', 'shop.test'],
  ['-verify_hostname', `${'a'.repeat(60)}.${'b'.repeat(60)}.test`],
  ['-verify_ip', '127.0.0.1'],
  ['-verify_ip', '::1'],
  ['-verify_ip', '2001:db8::a:1'],
])('a certificate passes strict verification with %s %s', async (flag, host) => {
  const { issuer, folder } = await startProxy();
  const trust = ['-CAfile', path.join(folder, 'authority.pem')];
  const args = ['verify', '-x509_strict', '-check_ss_sig', '-purpose', 'sslserver', ...trust, flag, host];
  expect(execFileSync('openssl', args, { input: (await issuer.issue(host)).cert, encoding: 'utf8' })).toContain('OK');
});
