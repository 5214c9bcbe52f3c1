import { LiveRedactor, readRecorded } from '../import/recording/live.ts';
import type { Sent } from './cases.ts';
import { harEntryOf, type MockRequest, requestOf } from './request.ts';

export const keys: { key: Buffer; guessableKey: Buffer; secretNames: string[]; exemptNames: string[] } = {
  key: Buffer.alloc(32, 1),
  guessableKey: Buffer.alloc(32, 2),
  secretNames: [],
  exemptNames: [],
};

/** Returns a request as the built-in mock's matchers see it. */
export async function received(sent: Sent): Promise<MockRequest> {
  const { path = '/', method = 'GET', headers = {}, body = '' } = typeof sent === 'string' ? { path: sent } : sent;
  const read = await readRecorded(
    harEntryOf({
      method,
      url: `http://mock.test${path}`,
      headers: Object.entries(headers),
      body: Buffer.from(body),
      time: 0,
    }),
    1e6,
  );
  const redactor = new LiveRedactor({ ...keys, onSecret: () => undefined });
  redactor.learn(read);
  return requestOf(redactor.redact(read).entry);
}
