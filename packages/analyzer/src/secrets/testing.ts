// Test helpers that put a text into one part of an entry and return it redacted, with `§` in place of each handle.

import { HANDLE } from '../base/handles.ts';
import type { Entry } from '../http/entry.ts';
import { type EntrySketch, entry, har, load, textOfBody } from '../testing.ts';

export const SECRET = 'q7Zp2mXv9LcR4tWk8NsB3d';

export function base64url(value: object): string {
  return Buffer.from(JSON.stringify(value)).toString('base64url');
}

type Placement = (text: string) => [EntrySketch, (got: Entry) => string];

const sent =
  (postType?: string): Placement =>
  (post) => [{ post, postType }, (got) => textOfBody(got.request.body)];
const received =
  (type?: string): Placement =>
  (body) => [{ body, type }, (got) => textOfBody(got.response.body)];

const PLACES = {
  url: (url) => [{ url }, (got) => got.url],
  json: received(),
  sent: sent(),
  form: sent('application/x-www-form-urlencoded'),
  html: received('text/html'),
  script: received('text/javascript'),
  text: received('text/plain'),
  header: (text) => {
    const [, name = '', value = ''] = /^(:?[^:]+): (.*)$/s.exec(text) ?? [];
    return [{ sent: { [name]: value } }, (got) => `${name}: ${got.request.headers[0]?.value}`];
  },
} satisfies Record<string, Placement>;

export async function redacted(
  place: keyof typeof PLACES,
  text: string,
  options?: Parameters<typeof load>[1],
): Promise<string> {
  const [sketch, pick] = PLACES[place](text);
  const { entries } = await load(har([entry(sketch)]), options);
  return entries.map(pick).join().replace(HANDLE, '§');
}

/** Builds rows for `test.each`. Each has the place, the text, and optionally a secret to use instead of `SECRET`. */
export function cases(byPlace: Record<string, (string | string[])[]>): string[][] {
  return Object.entries(byPlace).flatMap(([place, texts]) => texts.map((text) => [place, ...[text].flat()]));
}
