// A matcher sees redacted text. Where it holds a whole secret, that still finds the handle in the secret's place.
import { createSecretKey, type KeyObject } from 'node:crypto';
import type { Json, JsonObject } from '../json.ts';
import { findInHeader } from '../secrets/find/in-headers.ts';
import { HANDLE, identityOf } from '../secrets/handles.ts';
import { Names, type ProjectNames } from '../secrets/names.ts';
import { headerSetting, URL_TEXT } from '../secrets/settings.ts';
import { TextRedactor } from '../secrets/text-redactor.ts';
import { identityUnder, Vault } from '../secrets/vault.ts';
import { MockError } from './mock-error.ts';
import { compileText, LOOKS_LIKE_PATTERN } from './text.ts';
import { pairsIn } from './wire.ts';

export interface MockKeys extends ProjectNames {
  readonly key: Buffer;
  /** Of guessable values. */
  readonly passingKey: Buffer;
}

/** Bounds the places at which one stretch of a literal is tried as a secret. */
const MAX_ENDS = 16;

export class HandleKeys {
  readonly #keys: KeyObject[];

  constructor({ key, passingKey }: Pick<MockKeys, 'key' | 'passingKey'>) {
    this.#keys = [key, passingKey].map((each) => createSecretKey(each));
  }

  /** Whether redaction would have made this text of the literal. */
  hides(literal: string, redacted: string): boolean {
    const handles = redacted.includes('REDACTED_') ? redacted.match(HANDLE) : null;
    const [first = '', ...pieces] = handles ? redacted.split(HANDLE) : [];
    if (!handles || literal.slice(0, first.length).toLowerCase() !== first.toLowerCase()) return false;
    let at = first.length;
    return handles.every((handle, position) => {
      const piece = pieces[position] ?? '';
      const isLast = position === handles.length - 1;
      let end = isLast ? literal.length - piece.length : literal.indexOf(piece, at + 1);
      for (let tries = 0; end > at && tries < MAX_ENDS; tries += 1) {
        if (literal.startsWith(piece, end) && this.#isSecretOf(literal.slice(at, end), handle))
          return Boolean((at = end + piece.length));
        end = isLast ? -1 : literal.indexOf(piece, end + 1);
      }
      return false;
    });
  }

  #isSecretOf(value: string, handle: string): boolean {
    if (value.match(HANDLE)?.[0] === value) return identityOf(value) === identityOf(handle);
    return this.#keys.some((key) => identityUnder(key, value) === identityOf(handle));
  }
}

export function textRedactor(
  keys: MockKeys,
  report: ConstructorParameters<typeof TextRedactor>[2] = () => undefined,
): TextRedactor {
  return new TextRedactor(new Vault(keys.key, 100_000, keys), new Names(keys), report);
}

/** The value of a header, parameter or cookie, redacted as a request's would be. */
export function redactPair(redactor: TextRedactor, part: string, name: string, value: string): string {
  if (part === 'headers')
    return redactor.redact(value, headerSetting(name), (search) => findInHeader(search, name)).text;
  const before = part === 'cookies' ? `${name}=` : `?${encodeURIComponent(name)}=`;
  const written = before + value.replace(/[&#;]/g, encodeURIComponent);
  const text =
    part === 'cookies' ? redactPair(redactor, 'headers', 'cookie', written) : redactor.redact(written, URL_TEXT).text;
  return text === written ? value : text.slice(before.length);
}

/** MockServer would match such a pattern against the secret. Here it could only ever fail. */
export function refuseBlindPatterns(matcher: JsonObject, keys: MockKeys): void {
  const redactor = textRedactor(keys);
  const isText = (value: Json): value is string => typeof value === 'string';
  for (const part of ['headers', 'queryStringParameters', 'cookies'])
    for (const [name, values] of pairsIn(matcher[part], `httpRequest.${part}`))
      for (const pattern of values.filter(isText).filter((value) => LOOKS_LIKE_PATTERN.test(value))) {
        if (!isText(name)) continue;
        const [field, plain] = [`httpRequest.${part}.${name}`, pattern.replace(/^!/, '')];
        // Something that the pattern is likely to stand for, since its own syntax may not pass for a secret.
        const sample = `${/^\w+ /.exec(plain)?.[0] ?? ''}x7Kq2Lm9Zt4Vb8Rc1Wd5`;
        const isSecretName =
          redactPair(redactor, part, name, 'q7Kx') !== 'q7Kx' || /^(?:proxy-)?authorization$/i.test(name);
        if (isSecretName && !compileText(plain, field).test(redactPair(redactor, part, name, sample)))
          throw new MockError(
            field,
            'is a secret, so a pattern would see only its handle. Match the whole value, or any with .*',
          );
      }
}
