import { expect, test } from 'vitest';
import { withFieldLabels } from './argument-messages.ts';
import { withoutApiAdvice } from './errors.ts';

const LABELS = new Map([
  ['name', 'Name'],
  ['delay', 'Delay (ms)'],
  ['filter', 'Pause what matches'],
  ['replayHosts', 'Hosts to replay to'],
  ['maxBytes', 'Largest file (MiB)'],
]);

test.each([
  ['`name` must not be empty.', 'Enter a name.'],
  ['`email` is required.', 'Enter an email.'],
  ['`filter` must not be empty.', 'Fill in “Pause what matches”.'],
  ['`events` must not be empty.', 'Choose at least one of the events.'],
  ['`newPassword` must have at most 200 characters.', 'The new password must have at most 200 characters.'],
  [
    '`replayHosts.0` must be a host. `replayHosts.2` must be a host.',
    'Each item in “Hosts to replay to” must be a host.',
  ],
  ['`filters.1.name` must not be empty.', 'Enter the name in row 2.'],
  ['`maxBytes` must be at most 1048576.', '“Largest file (MiB)” must be at most 1 MiB.'],
  ['`httpResponse.delay` must be at most 120 seconds.', '“Delay (ms)” must be at most 120 seconds.'],
  ['`name`: Invalid input.', '“Name” is not valid.'],
  ['Narrow it with `filter`, or run `harken`.', 'Narrow it with “Pause what matches”, or run `harken`.'],
])('%s is rewritten for a form', (message, expected) => {
  expect(withFieldLabels(message, (argument) => LABELS.get(argument))).toBe(expected);
});

test.each([
  ['Noise filters hid 2 rows. Pass includeNoise:true to list them too.', 'Noise filters hid 2 rows.'],
  ['Unpin it first, or pass `confirm: true`.', 'Unpin it first.'],
  ['Pass `limit` to get a larger answer.', ''],
  ['Passwords are off. Pass this link on.', 'Passwords are off. Pass this link on.'],
])('advice for API callers is removed from: %s', (message, expected) => {
  expect(withoutApiAdvice(message)).toBe(expected);
});
