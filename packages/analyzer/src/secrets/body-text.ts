import type { Body } from '../http/entry.ts';

/**
 * Returns a body as text. A binary body gets one character per byte, so that a token inside protobuf or an uploaded
 * file can be found too.
 */
export function contentOf(body: Body): string {
  if (body.state === 'binary') return body.bytes.toString('latin1');
  return body.state === 'text' ? body.text : '';
}

export function withContent(body: Body, content: string): Body {
  return body.state === 'binary'
    ? { state: 'binary', bytes: Buffer.from(content, 'latin1') }
    : { state: 'text', text: content };
}
