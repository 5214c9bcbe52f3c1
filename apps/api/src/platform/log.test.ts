import { DrizzleQueryError } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { describeError } from './log.ts';

test('an error is described by its kind and place, never by what it quotes', () => {
  const cause = Object.assign(new Error('bad input: a-private-value'), { code: '22P02', detail: 'a-private-value' });
  const described = describeError(new DrizzleQueryError('select $1', ['a\n    at a-private-value'], cause));
  expect(described).toMatchObject({
    at: expect.arrayContaining([expect.stringContaining('log.test.ts')]),
    cause: { code: '22P02' },
  });
  expect(JSON.stringify([described, describeError('a-private-value')])).not.toContain('a-private-value');
});
