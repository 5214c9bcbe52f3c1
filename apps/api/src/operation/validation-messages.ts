// Replaces zod's default messages with plain ones. Each completes a sentence that begins with the argument's name.

import { counted } from '@harken/analyzer';
import type { z } from 'zod';

type Issue = z.core.$ZodRawIssue;

const TYPES: Readonly<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
  record: 'an object',
};

const FORMATS: Readonly<Record<string, string>> = {
  email: 'an email address',
  url: 'a complete URL, such as https://example.test',
  guid: 'an id',
  uuid: 'an id',
  datetime: 'a date and time, such as 2026-01-31T09:00:00Z',
};

function describeBound(origin: string, bound: number | bigint, comparison: string): string {
  const unit = { string: 'character', array: 'item' }[origin];
  return unit ? `must have ${comparison} ${counted(Number(bound), unit)}` : `must be ${comparison} ${bound}`;
}

/** A message that a schema declares itself takes precedence over these. */
export function plainMessage(issue: Issue): string {
  switch (issue.code) {
    case 'invalid_type':
      return `must be ${TYPES[issue.expected] ?? issue.expected}`;
    case 'too_small':
      if (issue.minimum === 1 && (issue.origin === 'string' || issue.origin === 'array')) return 'must not be empty';
      return describeBound(issue.origin, issue.minimum, issue.inclusive ? 'at least' : 'more than');
    case 'too_big':
      return describeBound(issue.origin, issue.maximum, issue.inclusive ? 'at most' : 'less than');
    case 'invalid_value':
      return `must be ${issue.values.length > 1 ? 'one of ' : ''}${issue.values.map(String).join(', ')}`;
    case 'invalid_format':
      return `must be ${FORMATS[issue.format] ?? 'in the expected format'}`;
    case 'invalid_key':
      return issue.issues[0]?.message ?? 'must be a valid name';
    default:
      return 'must have one of the accepted forms';
  }
}
