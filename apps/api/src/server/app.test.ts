import { once } from 'node:events';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInvite, signIn } from '@harken/contract';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startTestApp, type TestApp } from '../testing/index.ts';

const PUBLIC = 'https://tools.example.test/harken';

let distDir: string;
let local: TestApp;
let published: TestApp;
beforeAll(async () => {
  distDir = await mkdtemp(path.join(tmpdir(), 'harken-dist-'));
  await mkdir(path.join(distDir, 'web/assets'), { recursive: true });
  await writeFile(
    path.join(distDir, 'web/index.html'),
    '<html><head><base href="/" /><title>Harken</title></head></html>',
  );
  await writeFile(path.join(distDir, 'web/assets/main-1a.js'), 'export {};');
  await writeFile(path.join(distDir, 'main.js'), 'not for the public');
  local = await startTestApp({ distDir });
  published = await startTestApp({ distDir, env: { HARKEN_PUBLIC_URL: `${PUBLIC}/`, HARKEN_TRUST_PROXY: '1' } });
});
afterAll(async () => {
  await Promise.all([local.close(), published.close()]);
  await rm(distDir, { recursive: true });
});

/** This uses node:http, because fetch sets the Host header itself and normalizes the path. */
async function statusOf(app: TestApp, path: string, headers: Record<string, string> = {}): Promise<number> {
  const [response] = await once(get(app.url, { path, headers }), 'response');
  return response.resume().statusCode;
}

describe('Host', () => {
  test.each([
    ['tools.example.test', 200],
    ['TOOLS.example.test:8443', 200],
    ['localhost:4280', 200],
    ['[::1]:4280', 200],
    ['rebound.example.test', 403],
    ['tools.example.test.other.test', 403],
  ])('%s is %i', async (host, status) => {
    expect(await statusOf(published, '/api/v1/setup', { host })).toBe(status);
    expect(await statusOf(published, '/', { host })).toBe(status);
  });

  test.each(['/healthz', '/readyz'])('%s answers under any name', async (route) => {
    expect(await statusOf(published, route, { host: 'harken.internal.test' })).toBe(200);
  });

  test('X-Forwarded-Host counts only behind a trusted proxy', async () => {
    expect(await statusOf(published, '/', { host: 'upstream.test', 'x-forwarded-host': 'tools.example.test' })).toBe(
      200,
    );
    expect(await statusOf(local, '/', { host: 'rebound.example.test', 'x-forwarded-host': 'localhost' })).toBe(403);
  });
});

describe('Origin', () => {
  test.each([
    ['https://tools.example.test', 200],
    ['http://tools.example.test', 403],
    ['https://tools.example.test:8443', 403],
    ['https://other.test', 403],
    ['null', 403],
  ])('%s is %i', async (origin, status) => {
    expect(await statusOf(published, '/api/v1/setup', { host: 'tools.example.test', origin })).toBe(status);
  });

  test('localhost may call itself, but not from another port', async () => {
    expect(await statusOf(local, '/api/v1/setup', { host: 'localhost:9', origin: 'http://localhost:9' })).toBe(200);
    expect(await statusOf(local, '/api/v1/setup', { host: 'localhost:9', origin: 'http://localhost:10' })).toBe(403);
  });

  test('a link from another site opens the dashboard, but that site changes nothing', async () => {
    const person = await local.person();
    const headers = { 'sec-fetch-site': 'cross-site' };
    expect((await person.fetch('/captures/1', { headers })).status).toBe(200);
    expect((await person.fetch('/api/v1/sessions/current', { method: 'DELETE', headers })).status).toBe(403);
  });
});

describe('the dashboard', () => {
  test.each(['/', '/setup', '/captures/1/requests/0?filter=a.b'])(
    '%s is its page, under a strict policy',
    async (route) => {
      const response = await local.stranger.fetch(route);
      expect(await response.text()).toBe('<html><head><base href="/"><title>Harken</title></head></html>');
      expect(response.headers.get('content-security-policy')).toMatch(
        /^default-src 'none';script-src 'self';.*frame-ancestors 'none'/,
      );
      expect(response.headers.get('content-security-policy')).not.toContain('unsafe');
    },
  );

  test('a hashed file is cached permanently, and a missing one is not', async () => {
    const cacheOf = async (route: string) => (await local.stranger.fetch(route)).headers.get('cache-control');
    expect([await cacheOf('/assets/main-1a.js'), await cacheOf('/assets/gone.js')]).toEqual([
      expect.stringContaining('immutable'),
      'no-store',
    ]);
  });

  test.each([
    '/api/v1/nothing',
    '/.well-known/nothing',
    '/assets/gone.js',
    '/../main.js',
    '/assets/%2e%2e/%2e%2e/main.js',
    '/a%00.js',
  ])('%s is 404', async (route) => {
    expect(await statusOf(local, route)).toBe(404);
  });
});

describe('a path prefix', () => {
  test.each(['', '/harken'])('works when the ingress leaves "%s" of it', async (kept) => {
    expect(await (await published.stranger.fetch(kept)).text()).toContain('<base href="/harken/">');
    expect(await statusOf(published, `${kept}/assets/main-1a.js`)).toBe(200);
    expect((await (await published.stranger.fetch(`${kept}/api/v1/openapi.json`)).json()).servers).toEqual([
      { url: PUBLIC },
    ]);
  });

  test('is in links, and bounds a cookie that is Secure', async () => {
    const { id, admin } = await published.project();
    const invite = await admin.call(createInvite, { project: id, email: 'viewer@example.test', role: 'viewer' });
    expect(invite.url).toMatch(`${PUBLIC}/invite#`);
    const response = await published.stranger.send(signIn, { email: admin.email, password: admin.password });
    expect(response.headers.get('set-cookie')).toMatch(
      /^__Secure-harken_session=.*; Path=\/harken; HttpOnly; Secure; SameSite=Lax$/,
    );
  });
});

test('what Fastify itself refuses has our shape of error', async () => {
  const badType = { method: 'POST', headers: { 'content-type': 'json' }, body: '{}' };
  for (const response of [
    await local.stranger.fetch('/api/v1/tokens/%zz'),
    await local.stranger.fetch('/api/v1/sessions', badType),
  ]) {
    expect(await response.json()).toEqual({ error: { code: 'malformed_request', message: expect.any(String) } });
  }
});

test('without its database the service is alive and not ready', async () => {
  const app = await startTestApp({ features: () => [] });
  const { database } = app.services.connection;
  await local.services.sql.unsafe(`drop database ${database} with (force)`);
  expect([await statusOf(app, '/healthz'), await statusOf(app, '/readyz')]).toEqual([200, 503]);
  await app.close();
});
