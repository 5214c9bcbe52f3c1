// POST /items, Content-Type: text/plain, {"name":"mug"} → 400 "name is required"

import { inlineCode } from '../../base/format.ts';
import { parseJson } from '../../base/json.ts';
import { essenceOf } from '../../http/mime.ts';
import type { DiagnosisEntry } from '../../models/diagnosis-entry.ts';
import { BODY_START } from '../../models/diagnosis-parts.ts';
import { hasSafeMethod } from '../../models/entry-kinds.ts';
import { adviceFor } from '../advice.ts';
import type { Rule } from '../rule.ts';
import { describeFailure, describeOthers } from '../sentences.ts';
import { severityOf } from '../severity.ts';

interface Fault {
  readonly title: string;
  readonly what: string;
  readonly fix: string;
  /** True if no server can read such a request. Otherwise some servers accept it. */
  readonly isFatal?: true;
}

function faultOf({ payload, sent, source }: DiagnosisEntry): Fault | undefined {
  const declared = sent.get('content-type') ?? source.request.mimeType ?? '';
  const type = essenceOf(declared);
  const header = type ? inlineCode(`Content-Type: ${type}`) : 'no Content-Type';
  const mismatch = (format: string, wanted: string): Fault => ({
    title: 'The request body does not match its Content-Type',
    what: `has ${header}, but its body is ${format}, so the server cannot read its fields`,
    fix: `Send ${inlineCode(`Content-Type: ${wanted}`)}, or encode the body in the declared format.`,
  });
  const letBrowserSet =
    'Do not set Content-Type yourself when you send FormData. The browser or HTTP library then adds it, with the boundary.';
  const boundary = /boundary="?([^";]+)/i.exec(declared)?.[1];
  const isMultipart = /^--\S+\r?\nContent-Disposition:/i.test(payload);
  if (
    type.startsWith('multipart/') &&
    (boundary === undefined || (isMultipart && !payload.startsWith(`--${boundary}`)))
  )
    return {
      title: `The multipart request has ${boundary ? 'the wrong' : 'no'} boundary`,
      what: `has ${header} ${boundary ? 'with a boundary that its body does not use' : 'without a boundary parameter'}, so the server cannot split the body into fields and files`,
      fix: letBrowserSet,
      isFatal: true,
    };
  if (isMultipart && !type.startsWith('multipart/'))
    return { ...mismatch('multipart form data', ''), fix: letBrowserSet, isFatal: true };
  if (/^\[object \w+\]$/.test(payload))
    return {
      title: 'An object was sent without being serialised',
      what: `has the body ${inlineCode(payload)} and ${header}`,
      fix: 'Pass the object through `JSON.stringify`, and send `Content-Type: application/json`.',
      isFatal: true,
    };
  const looksLikeJson = /^\s*[[{]/.test(payload);
  const isJson = looksLikeJson && (payload.length >= BODY_START || parseJson(payload) !== undefined);
  if (isJson && /^$|^text\/plain$|urlencoded/.test(type)) return mismatch('JSON', 'application/json');
  if (!/[/+]json$/.test(type) || isJson || payload === '') return undefined;
  if (/^[\w.%[\]-]+=/.test(payload))
    return { ...mismatch('a URL-encoded form', 'application/x-www-form-urlencoded'), isFatal: true };
  // Redaction may have replaced a number with a handle, and several JSON values may follow each other on purpose.
  return looksLikeJson && !/[:,[]\s*REDACTED_|[}\]]\r?\n[{[]/.test(payload)
    ? {
        title: 'The request body is not valid JSON',
        what: `has ${header}, but its body ${inlineCode(payload, 60)} does not parse`,
        fix: 'Build the body with a JSON serialiser.',
        isFatal: true,
      }
    : undefined;
}

export const malformedRequest: Rule<'journey' | 'contrast'> = {
  name: 'malformed-request',
  summary: "A request's body did not match its Content-Type, or lacked its multipart boundary",
  specificity: 'cause',
  skipsSuccesses: true,
  overrides: ['server-exception'],
  complaints: 'save upload',
  watch:
    ({ journey, contrast, claim }) =>
    (entry) => {
      const { failure } = journey;
      if (
        !failure ||
        hasSafeMethod(entry) ||
        !([400, 415, 422, 500].includes(entry.status) || failure.kind === 'error in the body')
      )
        return;
      const fault = faultOf(entry);
      const isStated = entry.status === 415 || failure.meaning === 'format';
      if (!fault && !(isStated && /content.?type|media type/i.test(failure.text))) return;
      claim(`${entry.endpoint} ${fault?.title}`, ({ indexes }) => {
        const typeOf = ({ sent, source }: DiagnosisEntry): string =>
          essenceOf(sent.get('content-type') ?? source.request.mimeType);
        const worksLikeThis = contrast
          .successesAt(entry.origin)
          .some(
            (other) => !hasSafeMethod(other) && other.endpoint === entry.endpoint && typeOf(other) === typeOf(entry),
          );
        const isAboutSomethingElse =
          failure.meaning !== undefined && !['format', 'field', 'exception'].includes(failure.meaning);
        if (fault && !fault.isFatal && !isStated && (worksLikeThis || isAboutSomethingElse)) return undefined;
        return {
          severity: severityOf(entry),
          confidence: !fault || fault.isFatal || isStated ? 'high' : 'medium',
          title: `${fault?.title ?? "The server does not accept the request's Content-Type"}: ${entry.endpoint}`,
          explanation: `${describeFailure(failure)}. It ${fault?.what ?? `was sent as ${inlineCode(typeOf(entry) || 'no type')}`}.${describeOthers(indexes)}`,
          fix: fault?.fix ?? adviceFor({ ...failure, meaning: 'format' }),
        };
      });
    },
};
