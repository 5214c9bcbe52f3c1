import { expect, test } from 'vitest';
import { clip } from '../../base/clip.ts';
import { failureMessage } from '../../http/failure-message.ts';
import { entry, har, load } from '../../testing.ts';
import { Summarizer } from './summary.ts';

test.each([
  ['{"error":"Card declined"}', 'Card declined'],
  ['{"error":"invalid_grant","error_description":"Code was used"}', 'invalid_grant: Code was used'],
  ['{"error":{"code":"quota","message":"Over quota"},"id":1}', 'quota: Over quota'],
  ['{"errors":[{"field":"sku","message":"Unknown"}]}', 'sku: Unknown'],
  ['{"type":"https://a.test/problem","title":"Conflict","detail":"Already paid"}', 'Conflict: Already paid'],
  ['{"quantity":["too many"]}', '{"quantity":["too many"]}'],
  ['<html><title>502 Bad Gateway</title><h1>502 Bad Gateway</h1>', '502 Bad Gateway'],
  ['<Error><Code>AccessDenied</Code><Message>It&apos;s expired</Message></Error>', "AccessDenied: It's expired"],
  ['<div><script>x()</script>Try\n later</div>', 'Try later'],
  ['{"title":"Invalid","errors":{"Name":["Required"]}}', 'Invalid: {"Name":["Required"]}'],
  ['<h1>Server Error</h1><pre>ORA-00942</pre>', 'Server Error: ORA-00942'],
  ['upstream timed out\n', 'upstream timed out'],
  ['{}', 'The token expired'],
])('the message of %s', async (body, message) => {
  const received = { 'WWW-Authenticate': 'Bearer error="invalid_token", error_description="The token expired"' };
  const { entries } = await load(har([entry({ status: 400, body, received }), entry({ body })]));
  expect(entries.map(failureMessage)).toEqual([message, null]);
});

test('failures that differ only in their ids have one cause, and unknown numbers stay out of totals', async () => {
  const missing = (n) => entry({ status: 404, at: n, body: `No order ${n}` });
  const { rows } = await load(
    har([
      entry({ status: 0, time: null, response: { _error: 'reset' } }),
      ...[1, 2, 3, 4, 5, 6].map(missing),
      entry({ time: 90 }),
    ]),
  );
  const tally = new Summarizer();
  for (const row of rows) tally.add(row);
  expect(tally.summary()).toEqual({
    totalRequests: 8,
    failedRequests: 7,
    totalDuration: 210,
    avgDuration: 30,
    totalBytes: 60,
    statusCodes: [
      { code: 0, count: 1 },
      { code: 200, count: 1 },
      { code: 404, count: 6 },
    ],
    timeRange: { start: '2026-03-02T10:00:00.000Z', end: '2026-03-02T10:00:00.090Z' },
  });
  expect(tally.causes()).toMatchObject([
    { status: 404, count: 6, message: 'No order 1', entries: [1, 2, 3, 4, 5] },
    { error: 'reset', entries: [0] },
  ]);
});

test('truncation never splits a character or a handle', () => {
  expect([clip('ab🙂', 3), clip('a=REDACTED_token_0123456789ab&b', 20), clip('abc', 3)]).toEqual(['ab…', 'a=…', 'abc']);
});
