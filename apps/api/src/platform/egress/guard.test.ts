import { expect, test } from 'vitest';
import { readSettings } from '../settings/settings.ts';
import { EgressGuard, egressLimits } from './guard.ts';

/**
 * Builds a guard that never uses the network. Each DNS lookup takes the next answer, and connections are only recorded.
 */
function guardWith(answers: Record<string, string[][]>, allow = '') {
  const dialled = [];
  const services = {
    settings: readSettings({ HARKEN_EGRESS_ALLOW: allow }),
    sql: { options: { host: ['db.test'], port: [5432] } },
  };
  const guard = new EgressGuard(egressLimits(services), {
    resolve: async (host) => answers[host].shift(),
    connect: async (address, port) => dialled.push(`${address} ${port}`),
  });
  return { dialled, dial: (host, port = 443) => guard.dial(host, port, new AbortController().signal) };
}

test('it dials the address that it checked, so a name that changes its answer gains nothing', async () => {
  const { dial, dialled } = guardWith({ 'hook.test': [['10.0.0.1', '93.184.215.14'], ['10.0.0.1']] });
  await dial('hook.test');
  await expect(dial('hook.test')).rejects.toThrow('hook.test leads to 10.0.0.1, which is a private address');
  expect(dialled).toEqual(['93.184.215.14 443']);
});

test.each(['http://2130706433', 'http://0x7f.1', 'http://[::ffff:127.0.0.1]', 'http://[::]'])(
  '%s is refused without a lookup',
  async (url) => {
    const { dial, dialled } = guardWith({});
    await expect(dial(new URL(url).hostname)).rejects.toThrow('HARKEN_EGRESS_ALLOW');
    expect(dialled).toEqual([]);
  },
);

test("an allowed range is dialled, but never Harken's port or its database", async () => {
  const { dial, dialled } = guardWith({ 'db.test': [['10.0.0.9'], ['10.0.0.9']] }, '10.0.0.0/8,127.0.0.0/8');
  await expect(dial('127.0.0.2', 4280)).rejects.toThrow("Harken's own");
  await expect(dial('10.0.0.9', 5432)).rejects.toThrow("Harken's own");
  await dial('10.0.0.8', 5432);
  expect(dialled).toEqual(['10.0.0.8 5432']);
});

test('an unknown host and a bad setting are named', async () => {
  await expect(guardWith({}).dial('nowhere.test')).rejects.toThrow('nowhere.test was not found');
  expect(() => guardWith({}, 'intranet')).toThrow('HARKEN_EGRESS_ALLOW must');
});
