// Generates a seeded capture of an API client's traffic. Each entry takes about 3.3 KB, and has 24 headers and a unique
// JSON body.
import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';

export const NEEDLE = 'only-in-the-last-body';
export const FAILING_EVERY = 20;
export const ENTRIES_PER_SESSION = 500;

const NOUNS = 'basket invoice parcel coupon refund address review stock vendor shipping receipt wishlist'.split(' ');
const HOSTS = 16;
export const ENDPOINTS = HOSTS * NOUNS.length;

function generator(seed) {
  let state = seed;
  const below = (limit) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) % limit;
  };
  return {
    below,
    noun: () => NOUNS[below(NOUNS.length)],
    hex: (length) => Array.from({ length }, () => below(16).toString(16)).join(''),
  };
}

const steadyHeaders = (owner, count) =>
  Array.from({ length: count }, (_, n) => ({ name: `x-${owner}-setting-${n}`, value: `the same on every call ${n}` }));

function* harText(count, entriesPerToken) {
  const { below, noun, hex } = generator(20_260_302);
  let token;
  let cookie;
  yield '{"log":{"version":"1.2","creator":{"name":"bench","version":"1"},"entries":[';
  for (let n = 0; n < count; n += 1) {
    if (n % entriesPerToken === 0) token = { name: 'authorization', value: `Bearer ${hex(64)}` };
    if (n % ENTRIES_PER_SESSION === 0) cookie = { name: 'cookie', value: `lang=en; session=${hex(32)}` };
    const rows = Array.from({ length: 1 + below(1 + below(58)) }, () => ({
      ref: hex(8),
      title: `${noun()} ${noun()}`,
      cents: below(9999),
      tags: `${noun()} ${noun()}`,
    }));
    const text = JSON.stringify({ rows, mark: n === count - 1 ? NEEDLE : undefined });
    const time = below(500_000) / 1000;
    const [subject, sort] = [noun(), noun()];
    const entry = {
      startedDateTime: new Date(Date.UTC(2026, 2, 2) + n * 25).toISOString(),
      time,
      request: {
        method: 'GET',
        url: `https://api${below(HOSTS)}.shop.test/v1/${subject}/${n}?sort=${sort}`,
        httpVersion: 'HTTP/2',
        headers: [token, cookie, ...steadyHeaders('app', 10)],
        queryString: [{ name: 'sort', value: sort }],
        cookies: [],
        headersSize: -1,
        bodySize: 0,
      },
      response: {
        status: n % FAILING_EVERY === 0 ? 503 : 200,
        statusText: '',
        httpVersion: 'HTTP/2',
        headers: [
          { name: 'content-type', value: 'application/json' },
          { name: 'x-request-id', value: hex(32) },
          ...steadyHeaders('edge', 10),
        ],
        cookies: [],
        content: { size: text.length, mimeType: 'application/json', text },
        redirectURL: '',
        headersSize: -1,
        bodySize: -1,
      },
      cache: {},
      timings: { send: 0, wait: time, receive: 0 },
    };
    yield `${n === 0 ? '' : ','}${JSON.stringify(entry)}`;
  }
  yield ']}}';
}

export function writeCapture(file, count, entriesPerToken) {
  return pipeline(harText(count, entriesPerToken), createWriteStream(file));
}
