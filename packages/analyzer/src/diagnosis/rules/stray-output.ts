// POST /ajax     → 200, application/json, "Warning: Undefined variable … {"success":true}"
// GET /logo.php  → 200, image/png, with a byte order mark before the picture

import { contentOf } from '../../http/entry.ts';
import { messagePattern, withoutMarkup } from '../../http/failure-message.ts';
import type { DiagnosisEntry } from '../../models/diagnosis-entry.ts';
import { BINARY_START } from '../../models/diagnosis-parts.ts';
import { isTracking } from '../../models/entry-kinds.ts';
import type { Rule } from '../rule.ts';
import { describeOthers, describeRequest, quote } from '../sentences.ts';
import { severityOf } from '../severity.ts';

/** The bytes that each format must begin with. */
const SIGNATURES: readonly (readonly [type: RegExp, name: string, signature: string])[] = [
  [/^image\/png$/, 'PNG', '\x89PNG'],
  [/^image\/jpeg$/, 'JPEG', '\xff\xd8\xff'],
  [/^image\/gif$/, 'GIF', 'GIF8'],
  [/zip$|officedocument/, 'ZIP', 'PK\x03\x04'],
  [/[/+]xml$/, 'XML', '<?xml '],
];

/** Finds output that comes before the signature of a file, and so makes the file unreadable. */
function outputBeforeFile({ mimeType, source, status }: DiagnosisEntry): { format: string; text: string } | undefined {
  const [, format, signature = ''] =
    (status === 200 && !mimeType.endsWith('json') && SIGNATURES.find(([type]) => type.test(mimeType))) || [];
  const start = format ? contentOf(source.response.body).slice(0, BINARY_START) : '';
  const position = start.indexOf(signature);
  const text = start.slice(0, position).replace(/^\uFEFF/, '');
  // An XML parser accepts a byte order mark, and a document may quote another one.
  const isAllowed = format === 'XML' && (text === '' || /<[A-Za-z]{3}|<\?xml/.test(text));
  return format && position > 0 && !isAllowed ? { format, text } : undefined;
}

function describeText(text: string): string {
  if (text.startsWith('\xef\xbb\xbf')) return 'a UTF-8 byte order mark (BOM)';
  return text.trim() === ''
    ? 'white space or markup'
    : quote(
        withoutMarkup(text)
          .replace(/[\s\p{Cc}]+/gu, ' ')
          .trim(),
        200,
      );
}

export const strayOutput: Rule<'journey' | 'responders'> = {
  name: 'stray-output',
  summary: 'A warning, a byte order mark or other output came before the JSON or the file in a response',
  specificity: 'cause',
  needsBodies: true,
  complaints: 'empty load json corrupt download',
  watch:
    ({ journey, responders, claim }) =>
    (entry) => {
      const json = journey.failure?.invalidJson;
      const stray = json && json.where !== 'inside' ? { ...json, format: 'JSON' } : outputBeforeFile(entry);
      if (!stray || isTracking(entry)) return;
      const { format, text } = stray;
      const where = json?.where ?? 'before';
      const isWarning = / on line (?:<b>)?\d/.test(text);
      claim(`${entry.origin} ${messagePattern(text)}`, ({ indexes }) => ({
        severity: indexes.length > 1 ? 'error' : severityOf(entry),
        confidence: 'high',
        title: `${isWarning ? 'A PHP warning' : 'Stray output'} is printed ${where} the ${format} of ${entry.endpoint}`,
        explanation: `${describeRequest(entry)} got ${entry.status}, but its body has ${describeText(text)} ${where} the data. It is therefore not valid ${format}, and the client cannot read it.${describeOthers(indexes)}`,
        fix: isWarning
          ? `Fix that warning, and send errors to the log instead of the response.${responders.advise(entry, 'debugOutput')}`
          : 'Find what prints it: debug output, a proxy that injects text, or a source or configuration file that has a BOM or a blank line outside its code tags.',
      }));
    },
};
