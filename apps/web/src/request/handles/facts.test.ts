import { expect, test } from 'vitest';
import { claimsOf } from './facts.ts';

const AT = '2026-03-02T10:00:00.000Z';
const seconds = Date.parse(AT) / 1000;

test("a JWT's times are measured from the request, with its faults first", () => {
  const jwt = { aud: ['a', 'b'], exp: seconds + 600, nbf: seconds + 30 };
  expect(claimsOf({ key: '', jwt }, AT).map(({ value, isInvalid }) => [value, isInvalid])).toEqual([
    ['valid from 30 s after this request', true],
    ['expires 10 min after this request', false],
    ['a, b', undefined],
  ]);
});

test("a SAML message's times are measured from the request, and an invalid date is shown unchanged", () => {
  const saml = { notBefore: 'soon', notOnOrAfter: '2026-03-02T09:55:00Z' };
  expect(claimsOf({ key: '', saml }, AT)).toMatchObject([
    { value: 'expired 5 min before this request', isInvalid: true },
    { name: 'notBefore', value: 'soon' },
  ]);
});

test("an expired certificate is told apart from the message's own expiry", () => {
  const saml = { attributes: [], notOnOrAfter: '2026-03-02T10:05:00Z', certificateExpires: '2026-03-02T09:55:00Z' };
  expect(claimsOf({ key: '', saml }, AT)).toMatchObject([
    { value: 'certificate expired 5 min before this request', isInvalid: true },
    { value: 'expires 5 min after this request', isInvalid: false },
    { name: 'attributes', value: 'none' },
  ]);
});
