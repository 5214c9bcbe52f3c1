import { describe, expect, test } from 'vitest';
import { BROWSER } from './cases/browser.ts';
import { EXPOSURE } from './cases/exposure.ts';
import { FAILURES } from './cases/failures.ts';
import { HEALTHY } from './cases/healthy.ts';
import { PROTOCOLS } from './cases/protocols.ts';
import { SESSIONS } from './cases/sessions.ts';
import { SIGN_IN } from './cases/sign-in.ts';
import { SPEED } from './cases/speed.ts';
import { RULES } from './registry.ts';
import { findingsOf } from './testing.ts';

const CASES = [...SIGN_IN, ...SESSIONS, ...PROTOCOLS, ...BROWSER, ...FAILURES, ...SPEED, ...EXPOSURE];

describe.each(CASES)('%s: %s', (rule, _name, fires, says, nearMiss) => {
  test('is the first finding', async () => {
    const [first] = await findingsOf(fires);
    expect(first?.rule).toBe(rule);
    expect(`${first.title}\n${first.explanation}\n${first.fix}`).toMatch(says);
  });

  test('is not found in a near miss', async () => {
    expect((await findingsOf(nearMiss)).map((finding) => finding.rule)).not.toContain(rule);
  });
});

test.each(HEALTHY)('%s is not an error', async (_name, traffic) => {
  expect((await findingsOf(traffic)).filter(({ severity }) => severity === 'error')).toEqual([]);
});

test('every rule has a case', () => {
  expect(new Set(CASES.map(([rule]) => rule))).toEqual(new Set(RULES.map(({ name }) => name)));
});
