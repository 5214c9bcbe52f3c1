// GET /orders, X-Tenant: north → 400 "The X-Tenant header is required"

import { inlineCode } from '../../base/format.ts';
import { parametersOf } from '../../http/address.ts';
import { hasSafeMethod } from '../../models/entry-kinds.ts';
import type { Failure } from '../../models/journey/journey.ts';
import type { Judgement, Rule } from '../rule.ts';
import { describeFailure, describeOthers } from '../sentences.ts';
import { severityOf } from '../severity.ts';

const SAYS_MISSING = /\b(?:missing|required|not (?:provided|set|found|present))\b/i;
const HEADER_NAME = /\bX[-_][A-Za-z]+(?:[-_][A-Za-z]+)*/gi;

type Wording = Pick<Judgement, 'title' | 'explanation' | 'fix'>;

/** Returns whether a message says that the thing with this name is missing. */
function isCalledMissing(name: string, { text, fields }: Failure): boolean {
  const plain = (each: string): string => each.toLowerCase().replaceAll('_', '-');
  if (fields.length > 0)
    return fields.some(([field, reason]) => plain(field) === plain(name) && SAYS_MISSING.test(reason));
  return (
    SAYS_MISSING.test(text) &&
    text.length < 120 &&
    plain(text)
      .split(/[^\w-]+/)
      .includes(plain(name))
  );
}

function lostOnTheWayIn(failure: Failure): Wording | undefined {
  const { sent, target } = failure.reply;
  const header = [...sent].find(
    ([name, value]) => /^x[-_]|_/.test(name) && value !== '' && isCalledMissing(name, failure),
  )?.[0];
  if (header)
    return {
      title: `A proxy removes the header ${inlineCode(header, 40)} from requests`,
      explanation: `The request did have that header, so it was stripped on the way${header.includes('_') ? ', as nginx and others do with any name that contains an underscore' : ''}.`,
      fix: `Make every proxy forward it${header.includes('_') ? ', or use hyphens in its name' : ''}.`,
    };
  const parameter = hasSafeMethod(failure.reply)
    ? [...parametersOf(target)].find(([name, value]) => value !== '' && isCalledMissing(name, failure))?.[0]
    : undefined;
  return parameter === undefined
    ? undefined
    : {
        title: 'A proxy drops the query string from requests',
        explanation: `The URL did have the parameter ${inlineCode(parameter, 40)}, so a rewrite on the way lost the query.`,
        fix: "Keep the query in the proxy's rewrite: `$is_args$args` in nginx, or `[QSA]` in Apache.",
      };
}

function lostOnTheWayOut({ reply: { page, message, received, sent } }: Failure): Wording | undefined {
  const text = page?.text ?? message ?? '';
  const header = text
    .match(HEADER_NAME)
    ?.find((name) => text.includes(`${name}: `) && !received.has(name.toLowerCase()) && !sent.has(name.toLowerCase()));
  return header === undefined || !/response/i.test(text)
    ? undefined
    : {
        title: `A proxy removes the header ${inlineCode(header, 40)} from responses`,
        explanation:
          'The body tells the client to take that header from the response, but the response does not have it.',
        fix: 'Stop the proxy from hiding that response header.',
      };
}

function changedValidator({ reply: { status, sent } }: Failure): Wording | undefined {
  const tag = status === 412 ? sent.get('if-match') : undefined;
  return tag === undefined || !/^W\/|-(?:gzip|br|zstd)"$/.test(tag)
    ? undefined
    : {
        title: 'A proxy that compresses responses changes their ETag',
        explanation: `The request sent ${inlineCode(`If-Match: ${tag}`, 70)}. Compression makes an ETag weak or adds a suffix, and it then never matches the application's.`,
        fix: 'Turn off compression for this API, or make the proxy keep the ETag.',
      };
}

export const alteredInTransit: Rule<'journey' | 'responders'> = {
  name: 'altered-in-transit',
  summary: 'A proxy removed or changed a header or the query that the other side needs',
  specificity: 'underlying',
  skipsSuccesses: true,
  watch:
    ({ history, journey, responders, claim }) =>
    (entry) => {
      const { failure } = journey;
      if (!failure || entry.status < 400 || entry.status >= 500) return;
      const wording = lostOnTheWayIn(failure) ?? lostOnTheWayOut(failure) ?? changedValidator(failure);
      if (!wording) return;
      claim(`${entry.origin} ${wording.title}`, ({ indexes }) =>
        history.wereRetriedSuccessfully(indexes)
          ? undefined
          : {
              ...wording,
              severity: severityOf(entry),
              confidence: responders.hasProxy(entry.origin) ? 'medium' : 'low',
              title: `${wording.title}, at ${entry.host}`,
              explanation: `${describeFailure(failure)}. ${wording.explanation}${describeOthers(indexes)}`,
            },
      );
    },
};
