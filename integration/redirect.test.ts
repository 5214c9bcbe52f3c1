// Runs our Caddyfile as Compose does by default: one name, with the dashboard on one port and the mock on another.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { freePort, startListener } from '../apps/api/src/testing/index.ts';
import { startCaddy } from './caddy.ts';

/** Caddy's own redirect chooses its port at each start, so one start proves little. */
const STARTS = 6;

test('plain HTTP leads to the dashboard at every start, and HTTP/3 is not offered', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'harken-redirect-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  const service = await startListener();
  onTestFinished(service.close);
  const upstream = new URL(service.url).host;

  for (let start = 0; start < STARTS; start += 1) {
    // Caddy orders its servers by port as text, and tends to choose the first. So the mock comes first, as 4282 does.
    const ports = await Promise.all([freePort(), freePort(), freePort()]);
    const [mock, https, http] = ports.sort((a, b) => a - b);
    const stop = await startCaddy(
      folder,
      { http, https },
      { HARKEN_UPSTREAMS: upstream, HARKEN_MOCK_ADDRESS: `localhost:${mock}`, HARKEN_MOCK_UPSTREAMS: upstream },
    );
    try {
      const { status, headers } = await fetch(`http://localhost:${http}/captures?q=a%20b`, { redirect: 'manual' });
      expect([status, headers.get('location')]).toEqual([308, 'https://localhost/captures?q=a%20b']);
      // Debian's Caddy 2.6 always chooses the right port, unlike 2.11. So also check that the redirect is not Caddy's
      // own, which closes the connection.
      expect(headers.get('connection')).not.toBe('close');
      for (const port of [https, mock]) {
        const answer = await fetch(`https://localhost:${port}/`);
        expect([answer.status, answer.headers.get('alt-svc')]).toEqual([200, null]);
      }
    } finally {
      await stop();
    }
  }
});
