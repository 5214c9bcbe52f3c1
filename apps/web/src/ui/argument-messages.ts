// The service's errors name arguments, as in "`name` must not be empty." This rewrites them in terms of a form's labels.
import { formatSize, nameToWords } from './format.ts';

/** Returns the label of the field that supplies an argument, or undefined if the form has no such field. */
export type LabelLookup = (argument: string) => string | undefined;

const VALIDATION = /^`([^`]+)`(?: (must .*|is required)|:.*)\.$/s;

/** `path` is an argument (`name`), a part of one (`httpResponse.delay`, `labels.0`) or a cell (`filters.1.name`). */
function describeInvalid(path: string, rule: string, labelOf: LabelLookup): string {
  const isEmpty = rule === 'is required' || rule === 'must not be empty';
  const [, row, column] = /^\w+\.(\d+)\.(\w+)$/.exec(path) ?? [];
  if (column) {
    const cell = `${nameToWords(column)} in row ${Number(row) + 1}`;
    return isEmpty ? `Enter the ${cell}.` : `The ${cell} ${rule}.`;
  }

  const parts = path.split('.');
  const argument = parts.find(labelOf) ?? parts[0] ?? '';
  const label = labelOf(argument);
  const words = nameToWords(argument);
  const field = label ? `“${label}”` : `the ${words}`;
  if (/\.\d+$/.test(path) || path.startsWith('headers.')) return `Each item in ${field} ${rule}.`;
  if (isEmpty) {
    if (/[^su]s$/.test(words)) return `Choose at least one of the ${words}.`;
    if (label && label.toLowerCase() !== words) return `Fill in ${field}.`;
    return `Enter ${/^[aeio]/.test(words) ? 'an' : 'a'} ${words}.`;
  }
  // The service counts bytes, but the form's field has a larger unit.
  const limit = /(?:bytes|size)$/.test(words) ? rule.replace(/\d+/, (bytes) => formatSize(Number(bytes))) : rule;
  return `${field.replace(/^the/, 'The')} ${limit}.`;
}

/** Rewrites each sentence of an error. Text in backticks that is not an argument, such as a command, is unchanged. */
export function withFieldLabels(message: string, labelOf: LabelLookup): string {
  const sentences = message.split(/(?<=\.) (?=[A-Z`])/).map((sentence) => {
    const [, path, rule = 'is not valid'] = VALIDATION.exec(sentence) ?? [];
    if (path) return describeInvalid(path, rule, labelOf);
    return sentence.replace(/`(\w+)`/g, (code, argument: string) => {
      const label = labelOf(argument);
      return label ? `“${label}”` : code;
    });
  });
  // Several items of one list can break the same rule.
  return [...new Set(sentences)].join(' ');
}
