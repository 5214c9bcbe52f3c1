// Damaged mitmproxy flow files and Fiddler archives. Most of the damage is inside valid framing, so that it reaches the
// code behind that.
import { deflateRawSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { frame, framesFile, metadata, saz, wire } from '../../packages/analyzer/src/import/fiddler/testing.ts';
import { flow, flowFile, START } from '../../packages/analyzer/src/import/mitmproxy/testing.ts';

type Damage = (samples: string[], pieces: string[]) => fc.Arbitrary<string>;

const FLOW_PIECES = '0: 1: 9 99999999999: 0:] 0:} 0:~ 3:nan^ , ; # ^ ! ] } - 7:request;';
const WIRE_PIECES = String.raw`␤ ␤␤ ␣ : ; 0 -6␤ ffffffffff␤ HTTP/1.1␣100␣␤␤ HTTP/2␣ CONNECT␣ Content-Length:␣ Transfer-Encoding:␣chunked␤
  Content-Encoding:␣br␤ [Fiddler]␣ ' Request-Length:␣ Response-Length:␣2␤␤ ${'\x7f \xc1 \xff'} <a> <SessionFlag␣N=" &#x " BitFlags="`;
const KEYS = `method scheme host port path authority headers trailers content httpversion status_code timestamp_start
  timestamp_end version type id error msg server_conn peername metadata proxyauth websocket messages close_code`.split(
  /\s+/,
);

const toText = (bytes: Buffer | string): string => Buffer.from(bytes).toString('latin1');
const toBytes = (text: string): Buffer => Buffer.from(text, 'latin1');

const SOCKET = flow({}, { status_code: 101 }, { websocket: { messages: [[1, true, 'hi', START]], close_code: 1011 } });
const FLOWS = flowFile(flow({ headers: [['Cookie', 'a=b']] }, { content: gzipSync('packed') }), SOCKET);

const { fields } = fc.letrec((again) => ({
  fields: fc.dictionary(fc.constantFrom(...KEYS), again('value'), { maxKeys: 4 }),
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, true, 101, 'websocket', 'CONNECT', '\0'),
    fc.double(),
    fc.string(),
    fc.array(again('value'), { maxLength: 4 }),
    again('fields'),
  ),
}));

const REQUEST = wire(['POST /a HTTP/1.1', 'Host: shop.test', 'Content-Length: 2'], '{}');
const RESPONSES = [
  wire(['HTTP/1.1 200 OK', 'Transfer-Encoding: chunked'], '2\r\nab\r\n0\r\ngrpc-status: 7\r\n\r\n'),
  wire(['HTTP/1.1 502 Fiddler - Connection Failed'], "[Fiddler] The connection to 'a' failed."),
];
const FRAMES = framesFile(
  frame('Request', 0x01, 'a'),
  frame('Request', 0x80, 'b'),
  frame('Response', 0xc1, deflateRawSync('a'.repeat(99))),
);

/** Overwrites four bytes of a file, and may cut it short. */
function broken(files: fc.Arbitrary<Buffer>): fc.Arbitrary<Buffer> {
  return fc.tuple(files, fc.noBias(fc.nat()), fc.nat(255), fc.noBias(fc.nat())).map(([file, place, byte, cut]) => {
    const at = place % (file.length - 4);
    return Buffer.from(file)
      .fill(byte, at, at + 4)
      .subarray(0, cut % (2 * file.length));
  });
}

export function proxyInputs(
  damaged: Damage,
  words: (text: string) => string[],
): Record<'mitmproxy' | 'fiddler', fc.Arbitrary<Buffer>> {
  const part = (...samples: (Buffer | string)[]) => damaged(samples.map(toText), words(WIRE_PIECES)).map(toBytes);
  const archives = fc
    .record({
      request: part(REQUEST),
      response: part(...RESPONSES),
      metadata: part(metadata(1, { 'x-hostip': '::1' })),
      frames: part(FRAMES),
    })
    .map((session) => saz(session));
  return {
    mitmproxy: fc.oneof(
      damaged([toText(FLOWS)], words(FLOW_PIECES)).map(toBytes),
      fc.tuple(fields, fields, fields).map((parts) => flowFile(flow(...parts))),
      broken(fc.constantFrom(FLOWS, gzipSync(FLOWS))),
    ),
    fiddler: fc.oneof({ weight: 2, arbitrary: archives }, { weight: 1, arbitrary: broken(archives) }),
  };
}
