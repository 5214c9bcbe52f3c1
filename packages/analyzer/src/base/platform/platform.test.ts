import { buffer } from 'node:stream/consumers';
import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import * as browser from './browser.ts';
import * as node from './node.ts';

const TEXT = 'Grüße, 世界. '.repeat(5000);
/** A self-signed certificate that was made for the tests. */
const CERTIFICATE = `MIIBOjCB7aADAgECAhRPKvr4M747lT930gHiRBAQVnDQLDAFBgMrZXAwEzERMA8G
A1UEAwwIaWRwLnRlc3QwHhcNMjYxMjMxMDMyODEwWhcNMjcwMTMwMDMyODEwWjAT
MREwDwYDVQQDDAhpZHAudGVzdDAqMAUGAytlcAMhAEEG7PtNcmIf3WUIgZKXfvBm
bBi69BHU+YdLYTcj7QnCo1MwUTAdBgNVHQ4EFgQUg2e/yXf3ka7KmPOqeo7LiuLv
jWAwHwYDVR0jBBgwFoAUg2e/yXf3ka7KmPOqeo7LiuLvjWAwDwYDVR0TAQH/BAUw
AwEB/zAFBgMrZXADQQDnKvO9deBUickWxDxnSM74QMtd7nIqwdFj5UFBD23zjCEz
ysRPHgJ16uxkEj5kO0jtuDUReVaq1vwhyxcylKkH`;

test('both platforms have the same exports, and give the same answers', () => {
  const answersOf = (platform) => [
    Object.keys(platform).sort(),
    platform.sha256(TEXT),
    platform.hmacUnder(Buffer.from('key'))(TEXT),
    platform.crc32(TEXT),
    [Buffer.from(TEXT), Buffer.from([0xc3, 0x28])].map(platform.isUtf8),
    platform.inflateRaw(deflateRawSync(TEXT), 2 ** 20).toString(),
    platform.inflateBrotli(brotliCompressSync(TEXT), 2 ** 20).toString(),
    platform.readCertificate(Buffer.from(CERTIFICATE, 'base64')),
    platform.path.join(platform.path.dirname('a.har'), 'b/../c'),
    platform.randomBytes(5).length + platform.randomInt(1),
  ];
  expect(answersOf(browser)).toEqual(answersOf(node));
  expect(() => browser.inflateRaw(deflateRawSync(TEXT), 100)).toThrow('too large');
});

test.each([
  ['gzip', gzipSync],
  ['zlib', deflateSync],
  ['raw', deflateRawSync],
  ['brotli', brotliCompressSync],
  ['file', gzipSync],
])('the browser unpacks %s, and refuses what is damaged', async (kind, pack) => {
  const unpack = (bytes) => buffer(browser.DECOMPRESSORS[kind]().end(bytes));
  expect((await unpack(pack(TEXT))).toString()).toBe(TEXT);
  await expect(unpack(Buffer.alloc(40, 0x17))).rejects.toThrow(/./);
});
