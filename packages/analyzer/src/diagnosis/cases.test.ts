import { describe, expect, test } from 'vitest';
import { trace } from '../import/playwright-trace/testing.ts';
import { diagnose } from '../testing.ts';
import { ADDRESS } from './cases/address.ts';
import { BETWEEN } from './cases/between.ts';
import { BROWSER } from './cases/browser.ts';
import { CONNECTIONS } from './cases/connections.ts';
import { EXPOSURE } from './cases/exposure.ts';
import { FAILURES } from './cases/failures.ts';
import { HEALTHY } from './cases/healthy.ts';
import { JOURNEYS } from './cases/journeys.ts';
import { LOOK_ALIKES } from './cases/look-alikes.ts';
import { MESSAGES } from './cases/messages.ts';
import { PROTOCOLS } from './cases/protocols.ts';
import { PROXY } from './cases/proxy.ts';
import { SESSIONS } from './cases/sessions.ts';
import { SIGN_IN } from './cases/sign-in.ts';
import { SPEED } from './cases/speed.ts';
import { TESTS } from './cases/tests.ts';
import { RULES } from './registry.ts';
import { diagnosisOf, findingsOf } from './testing.ts';

const CASES = [
  ...SIGN_IN,
  ...SESSIONS,
  ...PROTOCOLS,
  ...BROWSER,
  ...FAILURES,
  ...SPEED,
  ...EXPOSURE,
  ...PROXY,
  ...ADDRESS,
  ...BETWEEN,
  ...CONNECTIONS,
  ...JOURNEYS,
  ...MESSAGES,
];

async function findingsIn(sketch) {
  return Array.isArray(sketch)
    ? findingsOf(sketch)
    : (await diagnose(await trace(sketch))).findings.filter(({ quiet }) => !quiet);
}

describe.each([...CASES, ...TESTS])('%s: %s', (rule, _name, fires, says, nearMiss) => {
  test('is the first finding', async () => {
    const [first] = await findingsIn(fires);
    expect(first?.rule).toBe(rule);
    expect(`${first.title}\n${first.explanation}\n${first.fix}`).toMatch(says);
  });

  test('is not found in a near miss', async () => {
    expect((await findingsIn(nearMiss)).map((finding) => finding.rule)).not.toContain(rule);
  });
});

test.each([...HEALTHY, ...LOOK_ALIKES])('%s is not an error', async (_name, traffic) => {
  expect((await findingsOf(traffic)).filter(({ severity }) => severity === 'error')).toEqual([]);
});

test('the order of the list of rules decides nothing', async () => {
  const rules = RULES.toReversed();
  for (const [, , fires] of CASES)
    expect((await diagnosisOf(fires, { rules })).findings).toEqual((await diagnosisOf(fires)).findings);
});

test('a rule overrides only rules that exist', () => {
  const names = RULES.map(({ name }) => name);
  expect(RULES.flatMap(({ overrides = [] }) => overrides).filter((name) => !names.includes(name))).toEqual([]);
});

test('every rule has a case', () => {
  expect(new Set([...CASES, ...TESTS].map(([rule]) => rule))).toEqual(
    new Set(RULES.flatMap(({ name, quiet }) => (quiet ? [] : [name]))),
  );
});
