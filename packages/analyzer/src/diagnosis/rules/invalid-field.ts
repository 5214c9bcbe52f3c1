// POST /users {"userName":"dave"} → 400 {"username":["This field is required."]}

import { inlineCode } from '../../base/format.ts';
import { plural } from '../../base/plural.ts';
import { messagePattern } from '../../http/failure-message.ts';
import { fieldNamesIn } from '../../models/contrast/outline.ts';
import { isPageLoad } from '../../models/entry-kinds.ts';
import type { Failure } from '../../models/journey/journey.ts';
import type { Rule } from '../rule.ts';
import { describeFailure, describeOthers } from '../sentences.ts';
import { severityOf } from '../severity.ts';

const simplified = (name: string): string => name.replace(/[\W_]/g, '').toLowerCase();

/** Finds a field that the server misses, and that the request sent under another spelling. */
function misspeltField({ request, fields, text }: Failure): { wanted: string; sent: string } | undefined {
  const names = fieldNamesIn(request.payload);
  const wantedNames =
    fields.length > 0 ? fields.map(([name]) => name) : (text.match(/[A-Za-z][\w-]{2,}/g) ?? []).slice(0, 20);
  for (const wanted of wantedNames) {
    const sent = names.find((name) => simplified(name) === simplified(wanted));
    // In a sentence, a field's name may simply begin with a capital.
    const isSentenceCase = fields.length === 0 && sent?.toLowerCase() === sent && sent === wanted.toLowerCase();
    if (sent && !names.includes(wanted) && !isSentenceCase) return { wanted, sent };
  }
  return undefined;
}

/** Finds a parameter whose `+` was meant literally. The URL writes spaces as `%20`, so the `+` was not encoded. */
function unencodedParameter({ request: { target } }: Failure): string | undefined {
  const pairs = target.replace(/^[^?]*\??/, '').split('&');
  return pairs.find((pair) => pair.includes('+') && /%20|\d\+\d\d:?\d\d$|\+\S*@|[(){}]/.test(pair))?.split('=')[0];
}

export const invalidField: Rule<'journey' | 'contrast'> = {
  name: 'invalid-field',
  summary: 'The server refused a field or parameter of the request',
  specificity: 'kind',
  skipsSuccesses: true,
  overrides: ['error-in-success'],
  complaints: 'save invalid',
  watch:
    ({ history, journey, contrast, claim }) =>
    (entry) => {
      const { failure } = journey;
      if (failure?.meaning !== 'field' || !([400, 409, 422].includes(entry.status) || failure.kind === 'error message'))
        return;
      claim(`${failure.request.endpoint} ${messagePattern(failure.text)}`, ({ entries, indexes }) => {
        const { request, fields } = failure;
        // A person who corrects a form and sends it again has only used its validation.
        const lastStart = entries.at(-1)?.start ?? request.start;
        const wasCorrected =
          isPageLoad(request) &&
          contrast
            .successesAt(request.origin)
            .some(
              (other) =>
                other.endpoint === request.endpoint &&
                other.start > lastStart &&
                !contrast.sample.followersOf(other).some((next) => contrast.hasFailed(next)),
            );
        const severity = severityOf(request, wasCorrected || history.wereRetriedSuccessfully(indexes));
        const misspelt = misspeltField(failure);
        const unencoded = unencodedParameter(failure);
        if (unencoded)
          return {
            severity,
            confidence: 'medium',
            title: `The parameter ${inlineCode(unencoded, 40)} of ${request.endpoint} is not URL-encoded`,
            explanation: `${describeFailure(failure)}. The value contains a plain \`+\`, which the server reads as a space.${describeOthers(indexes)}`,
            fix: 'Encode each value with `encodeURIComponent` or `URLSearchParams`, so that `+` becomes `%2B`.',
          };
        const names = inlineCode(fields.map(([name]) => name).join(', '), 80);
        return {
          severity,
          confidence: 'high',
          title: `${request.endpoint} was refused for ${fields.length > 0 ? `the ${plural(fields.length, 'field')} ${names}` : 'an invalid or missing field'}`,
          explanation: `${describeFailure(failure)}.${misspelt ? ` The request sent ${inlineCode(misspelt.sent)}, where the server wants ${inlineCode(misspelt.wanted)}.` : ''}${describeOthers(indexes)}`,
          fix: `${misspelt ? `Rename ${inlineCode(misspelt.sent)} to ${inlineCode(misspelt.wanted)}, and correct any other` : 'Correct each'} field that the message names. Show that message to the user.`,
        };
      });
    },
};
