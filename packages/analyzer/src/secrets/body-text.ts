import type { Body } from '../entry.ts';

/** Bytes as characters, so that a token inside protobuf or a file upload is found as in text. */
export function contentOf(body: Body): string {
  if (body.state === 'binary') return body.bytes.toString('latin1');
  return body.state === 'text' ? body.text : '';
}

export function withContent(body: Body, content: string): Body {
  return body.state === 'binary'
    ? { state: 'binary', bytes: Buffer.from(content, 'latin1') }
    : { state: 'text', text: content };
}
