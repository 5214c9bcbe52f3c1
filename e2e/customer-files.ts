// Files for the tests of the upload link's page, and a way to compare what two redactors made of them.
import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import { plant } from '../apps/api/src/testing/planted.ts';
import { saz, sessionOfEntry } from '../packages/analyzer/src/import/fiddler/testing.ts';
import { flowFile, flowOfEntry } from '../packages/analyzer/src/import/mitmproxy/testing.ts';
import { netLogOf } from '../packages/analyzer/src/import/netlog/testing.ts';
import { call, logged, trace, waitedFor, zipOf } from '../packages/analyzer/src/import/playwright-trace/testing.ts';
import { entry, har, load } from '../packages/analyzer/src/testing.ts';

export const PERSON = {
  firstName: 'Zoë',
  lastName: 'Tarnowby',
  phone: '+44 20 7946 0958',
  iban: 'DE89370400440532013000',
};
const PACKERS = { gzip: gzipSync, br: brotliCompressSync, deflate: deflateSync, 'raw deflate': deflateRawSync };

/** Has the planted secrets of a seed, personal data, and a body in each kind of compression. */
export function customerHar(seed: number): string {
  const packed = Object.entries(PACKERS).map(([encoding, pack]) =>
    entry({
      received: { 'Content-Encoding': encoding },
      body: pack(
        JSON.stringify({ access_token: `Zq81LmV3xT0bNc7R${encoding.length}wKd5Ab`, note: 'café '.repeat(20) }),
      ),
    }),
  );
  const personal = [
    entry({ body: JSON.stringify(PERSON) }),
    entry({ type: 'text/html', body: '<h1>ようこそ、Zo&euml; Tarnowby</h1>' }),
  ];
  return har([...plant(seed).entries, ...packed, ...personal]);
}

const entriesIn = (text: string) => JSON.parse(text).log.entries;

/** The ways in which a file is saved, by its name. */
export const SAVED_AS: Record<string, (text: string) => Buffer | Promise<Buffer>> = {
  'plain.har': (text) => Buffer.from(text),
  'utf-16.har': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
  'packed.har.gz': (text) => gzipSync(text),
  'cut.har.gz': (text) => gzipSync(text).subarray(0, -200),
  'packed.zip': (text) => zipOf({ 'a.har': text }),
  'netlog.json': (text) => Buffer.from(netLogOf(entriesIn(text))),
  'a.saz': (text) => saz(...entriesIn(text).map((each) => sessionOfEntry(each))),
  'a.flows': (text) => flowFile(...entriesIn(text).map((each) => flowOfEntry(each))),
  'report.zip': async () =>
    zipOf({
      'a/trace.zip': await trace({
        records: [
          call(10, 'fill', { locator: "getByLabel('Password')", element: '<input/>', value: 'walnutgrove' }),
          logged(20, 'log', 'walnutgrove'),
        ],
        requests: [{ at: 30, post: '{"a":"walnutgrove"}' }],
        failure: waitedFor(100, "getByText('\u001b[31mDone')"),
      }),
    }),
};

/** Returns a HAR's entries and events, with each digest replaced by its number, because the keys differ. */
export function placesIn(text: string): unknown {
  const numbers = new Map<string, number>();
  const numbered = (each: string): string =>
    each.replace(/(?<=REDACTED_[a-z-]+_|"(?:sub|identity)":")[\da-f]{12}/g, (digest) =>
      String(numbers.get(digest) ?? numbers.set(digest, numbers.size).size - 1),
    );
  // A file that is written as a stream has a handle's facts only from the place where it was recognised.
  const facts = {};
  const { entries, _harken } = JSON.parse(text, (name, value) => {
    if (name === 'handles') return void Object.assign(facts, value);
    if (name === 'key' && /^[\da-f]{8}$/.test(value)) return undefined;
    if (value?._encoding === 'base64' && value.data)
      return { ...value, data: Buffer.from(value.data, 'base64').toString('latin1') };
    return (value?.encoding ?? value?._encoding) === 'base64' || value?.mimeType === 'application/grpc-web-text'
      ? { ...value, text: Buffer.from(value.text, 'base64').toString('latin1') }
      : value;
  }).log;
  return JSON.parse(numbered(JSON.stringify([entries, _harken.events, facts])));
}

export async function placesInNode(file: Buffer): Promise<unknown> {
  return placesIn(await (await load(file, { redactPersonalData: true })).exported());
}

/** A script for the page. Afterwards `uploads()` gives the bytes of each file that the page has sent. */
export const keepUploads = `{
  const [files, { send }] = [[], XMLHttpRequest.prototype];
  XMLHttpRequest.prototype.send = function (body) {
    files.push(body);
    send.call(this, body);
  };
  globalThis.uploads = () => Promise.all(files.map(async (file) => [...new Uint8Array(await file.arrayBuffer())]));
}`;
