import { expect, test } from 'vitest';
import { egressRefusal, parseRanges } from './egress.ts';

const own = [
  { addresses: ['127.0.0.1', '10.1.0.5'], port: 4280 },
  { addresses: ['93.184.215.14'], port: 5432 },
];
const refusal = (address, allow = '', port = 443) => egressRefusal(address, port, { allowed: parseRanges(allow), own });

test.each([
  [
    'loopback',
    [
      '127.0.0.1',
      '127.9.9.9',
      '2130706433',
      '0x7f.1',
      '0177.0.0.1',
      '127.1',
      '0.0.0.0',
      '0.1.2.3',
      '::',
      '[::1]',
      '::ffff:127.0.0.1',
      '::ffff:7f00:1',
      '64:ff9b::7f00:1',
    ],
  ],
  ['private', ['10.0.0.1', '172.31.255.255', '192.168.0.1', 'fd00:ec2::254', '::ffff:a00:1']],
  ['link-local', ['169.254.169.254', 'fe80::1%eth0', '64:ff9b::a9fe:a9fe']],
  [
    'reserved',
    [
      '100.100.100.200',
      '192.0.0.192',
      '198.18.0.1',
      '224.0.0.1',
      '255.255.255.255',
      '::7f00:1',
      '2002:7f00:1::',
      '2001::1',
      'fec0::1',
      '64:ff9b:1::1',
    ],
  ],
])('%s addresses are refused in every spelling, with the setting that allows them', (kind, addresses) => {
  for (const address of addresses)
    expect(refusal(address), address).toMatch(new RegExp(`${kind} address.*HARKEN_EGRESS_ALLOW`));
});

test.each(['93.184.215.14', '172.32.0.1', '2606:4700::1', '::ffff:5db8:d70e', '64:ff9b::5db8:d70e'])(
  '%s is public',
  (address) => {
    expect(refusal(address)).toBeUndefined();
  },
);

test('the setting allows its ranges and no others', () => {
  const allow = '10.1.0.0/16, 127.0.0.1 fd00::/8';
  expect(['10.1.2.3', '::ffff:10.1.2.3', '127.0.0.1', 'fd00::1'].map((address) => refusal(address, allow))).toEqual(
    Array(4).fill(undefined),
  );
  expect(['10.2.0.1', '127.0.0.2', '::1'].map((address) => refusal(address, allow))).not.toContain(undefined);
});

test("nothing allows Harken's own port or its database", () => {
  for (const [address, port] of [
    ['127.0.0.7', 4280],
    ['::1', 4280],
    ['0.0.0.0', 4280],
    ['::ffff:10.1.0.5', 4280],
    ['93.184.215.14', 5432],
  ])
    expect(refusal(address, '0.0.0.0/0, ::/0', port), address).toContain("Harken's own");
  expect(refusal('10.1.0.6', '10.0.0.0/8', 4280)).toBeUndefined();
});

test.each(['intranet.test', '10', '10.0.0.0/33', '010.0.0.1', '*'])('%s is not a valid range', (text) => {
  expect(parseRanges(text)).toBeUndefined();
});
