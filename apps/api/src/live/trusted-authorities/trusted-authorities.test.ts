import { execFileSync } from 'node:child_process';
import { X509Certificate } from 'node:crypto';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import https from 'node:https';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { entry, har } from '@harken/analyzer/testing';
import * as contract from '@harken/contract';
import { createAuthority, Issuer, type KeyPair } from '@harken/proxy/certificates';
import { listening } from '@harken/proxy/testing';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { sendThrough, startTestApp, type TestApp, upload } from '../../testing/index.ts';
import { tablesHolding } from '../../testing/recording.ts';
import { readCertificates } from './pem.ts';

const ADVICE = 'under Settings, Security, Trusted certificate authorities';
const [company, other] = await Promise.all([createAuthority('of the company'), createAuthority('of others')]);
const fingerprintOf = ({ cert }: KeyPair): string => new X509Certificate(cert).fingerprint256;
const issuedBy = (authority: KeyPair): Promise<KeyPair> => new Issuer(authority).issue('127.0.0.1');

let app: TestApp;
beforeAll(async () => {
  app = await startTestApp({ env: { HARKEN_EGRESS_ALLOW: '127.0.0.1' } });
});
afterAll(() => app.close());

async function serve(identity: KeyPair): Promise<string> {
  const server = https.createServer(identity, (_request, response) => response.end('{"version":"7"}'));
  const { url, close } = await listening(server, 'https');
  onTestFinished(close);
  return url;
}

test("an open recording follows its project's authorities, and keeps those that Node trusts", async () => {
  const folder = await mkdtemp(path.join(tmpdir(), 'harken-trust-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  await writeFile(path.join(folder, 'operator.pem'), other.cert);
  // The proxy's process starts with the first recording, and inherits this.
  vi.stubEnv('NODE_EXTRA_CA_CERTS', path.join(folder, 'operator.pem'));
  const [url, operatorUrl] = [await serve(await issuedBy(company)), await serve(await issuedBy(other))];
  const [{ admin }, foreign] = [await app.project(), await app.project()];
  const recording = await admin.call(contract.startRecording, {});
  const refused = { status: 502, body: expect.stringMatching(`UNABLE_TO_VERIFY_LEAF_SIGNATURE.*${ADVICE}`) };
  expect(await sendThrough(recording, url)).toMatchObject(refused);

  const { items } = await admin.call(contract.addTrustedAuthorities, { pem: company.cert });
  for (const each of [url, operatorUrl]) expect((await sendThrough(recording, each)).status).toBe(200);
  expect(await sendThrough(await foreign.admin.call(contract.startRecording, {}), url)).toMatchObject(refused);
  const misnamed = await serve(await new Issuer(company).issue('shop.test'));
  expect((await sendThrough(recording, misnamed)).body).toContain('ALTNAME_INVALID');

  await admin.call(contract.removeTrustedAuthority, { id: items[0].id });
  expect(await sendThrough(recording, url)).toMatchObject(refused);
  const audited = (await admin.call(contract.listAuditEvents, {})).items.filter(({ ids }) =>
    ids.includes(fingerprintOf(company)),
  );
  expect(audited.map(({ operation }) => operation)).toEqual(['remove_trusted_authority', 'add_trusted_authorities']);
});

test("a self-signed certificate, or a server's own without its authority, can be trusted", async () => {
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout - -subj /CN=staging';
  const both = execFileSync('openssl', [...request.split(' '), '-addext', 'subjectAltName=IP:127.0.0.1'], {
    encoding: 'utf8',
    stdio: 'pipe',
  });
  const { admin } = await app.project();
  const recording = await admin.call(contract.startRecording, {});
  for (const identity of [{ key: both, cert: new X509Certificate(both).toString() }, await issuedBy(company)]) {
    const url = await serve(identity);
    expect((await sendThrough(recording, url)).body).toContain(ADVICE);
    await admin.call(contract.addTrustedAuthorities, { pem: identity.cert });
    expect((await sendThrough(recording, url)).status).toBe(200);
  }
});

test("replays, the webhook and the project's MockServer use them too", async () => {
  const url = await serve(await issuedBy(company));
  const { admin } = await app.project();
  await admin.call(contract.setActionLimits, { replay: true, replayHosts: ['127.0.0.1'] });
  await admin.call(contract.setWebhook, { url });
  await admin.call(contract.setMockServer, { url });
  const { id: capture } = await upload(admin, har([entry({ url })]));
  const outcomes = () =>
    Promise.all([
      admin.call(contract.replayRequests, { capture, index: 0 }),
      admin.call(contract.testWebhook, {}),
      admin.call(contract.getMockStatus, {}),
    ]);
  for (const outcome of await outcomes()) expect(JSON.stringify(outcome)).toContain(ADVICE);
  await admin.call(contract.addTrustedAuthorities, { pem: company.cert });
  expect(await outcomes()).toMatchObject([{ results: [{ status: 200 }] }, { delivered: true }, { reachable: true }]);
});

test.each([
  ['a byte-order mark and CRLF', `\ufeff${company.cert.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\ufeff${company.cert}`, 'utf16le').toString()],
  ['text around it', `Bag Attributes\nsubject=CN = Shop\n${company.cert}---\nServer certificate`],
  ['indentation', company.cert.replace(/^/gm, '    ')],
  ['spaces for line ends', company.cert.replaceAll('\n', ' ')],
  ['the escapes of JSON', JSON.stringify(company.cert)],
  ['a second copy', company.cert.trim() + company.cert],
])('a certificate is read with %s', (_, text) => {
  expect(readCertificates(text)).toMatchObject([{ fingerprint: fingerprintOf(company) }]);
});

test('a bundle is added without its expired certificates, and bad text saves nothing', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2001-01-01') });
  const old = await createAuthority('of old').finally(() => vi.useRealTimers());
  const many = await Promise.all(Array.from({ length: 51 }, async () => (await createAuthority('of many')).cert));
  const { admin } = await app.project();
  for (const [pem, message] of [
    [company.cert + company.key, 'contains a private key'],
    ['hello', 'No certificate was found'],
    [company.cert + other.cert.slice(0, 200), 'Certificate 2 of 2 is damaged'],
    [other.cert.replace(/\n.*/, '') + company.cert, 'Certificate 1 of 2 is damaged'],
    [old.cert, 'has expired'],
    [many.join(''), 'at most 50'],
  ])
    await expect(admin.call(contract.addTrustedAuthorities, { pem })).rejects.toThrow(message);
  expect((await admin.call(contract.listTrustedAuthorities, {})).items).toEqual([]);
  expect(await tablesHolding(app.services, company.key.split('\n')[1])).toEqual([]);

  await admin.call(contract.addTrustedAuthorities, { pem: company.cert });
  expect(await admin.call(contract.addTrustedAuthorities, { pem: company.cert + old.cert + other.cert })).toMatchObject(
    { items: [{}, {}], expired: [expect.stringContaining('of old')] },
  );
  expect((await admin.call(contract.listTrustedAuthorities, {})).items).toHaveLength(2);
});
