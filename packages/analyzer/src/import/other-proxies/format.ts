// Recognises the files of Charles and Burp Suite, which Harken does not read, and says how to get a HAR from them.
import type { Format, Input } from '../file/format.ts';
import { refusal } from '../file/refusals.ts';
import { headOf, unpacked } from '../file/unpacked.ts';

const FROM_CHARLES =
  'Open it in Charles, choose File > Export Session, and save it as "HTTP Archive (.har)". You can also run `charles convert` with the file and a name that ends in .har.';
const FROM_BURP =
  "Install the Logger++ extension from Burp's BApp Store, import the proxy history into it, and export its entries as HAR.";

/** Each pattern is matched against the start of the file, with one character for each byte. */
const SIGNATURES: readonly (readonly [RegExp, string, string])[] = [
  // This is a serialized Java object, whose class is in the package of Charles's maker.
  [/^\xac\xed.{2,40}com\.xk72\./s, 'a Charles session (.chls)', FROM_CHARLES],
  [/^\s*<.*charles-session/s, 'a Charles XML session (.chlsx)', FROM_CHARLES],
  [/^\s*\[\s*\{(?=.*"protocolVersion").*"actualPort"/s, 'a Charles JSON session (.chlsj)', FROM_CHARLES],
  [/^\s*<.*\bburpVersion\b/s, 'an XML export of Burp Suite', FROM_BURP],
  [/^f\x85\x82\x80/, 'a Burp Suite project (.burp)', FROM_BURP],
];

async function identify(input: Input): Promise<readonly string[] | undefined> {
  const names = [...(input.archive?.sizes.keys() ?? [])];
  if (names.some((name) => /^\d+-meta\.json$/.test(name)) && !names.some((name) => /\.har$/i.test(name)))
    return ['a Charles session (.chlz)', FROM_CHARLES];
  const file = unpacked(input);
  const start = file ? (await headOf(file)).toString('latin1').replace(/^\xef\xbb\xbf/, '') : '';
  const [, ...found] = SIGNATURES.find(([pattern]) => pattern.test(start)) ?? [];
  return found.length > 0 ? found : undefined;
}

export const otherProxies: Format = {
  name: 'Charles or Burp Suite file',
  async partsOf(input) {
    const [what, fix] = (await identify(input)) ?? [];
    if (what) throw refusal(`This is ${what}, which Harken cannot read.`, fix);
    return undefined;
  },
};
