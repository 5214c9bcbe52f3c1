import { EndpointNames } from '../endpoints/names.ts';
import { endpointEntryOf } from '../endpoints/table.ts';
import { decodedJson } from '../http/binary/as-json.ts';
import type { Carrier } from '../http/binary/decode.ts';
import { hasContent } from '../http/entry.ts';
import { failureMessage } from '../http/failure-message.ts';
import type { EntryWithTraits } from '../http/traits.ts';
import type { Comparison, Condition, NumberField, TextField } from './condition.ts';
import { escapedBytes, forBytes, type Pattern, tester } from './pattern.ts';

export type EntryTest = (item: EntryWithTraits) => boolean;

const COMPARISONS: Record<Comparison, (left: number, right: number) => boolean> = {
  '=': (left, right) => left === right,
  '<': (left, right) => left < right,
  '<=': (left, right) => left <= right,
  '>': (left, right) => left > right,
  '>=': (left, right) => left >= right,
};

function textIn({ entry, traits }: EntryWithTraits, field: TextField): string | null {
  if (field === 'failure') return [entry.error, failureMessage(entry)].filter((part) => part !== null).join(': ');
  if (field === 'mimeType') return entry.response.mimeType;
  return field === 'url' || field === 'method' || field === 'pageRef' ? entry[field] : traits[field];
}

function numberIn({ entry }: EntryWithTraits, field: NumberField): number | null {
  return field === 'wireSize' ? (entry.transferSize ?? entry.size) : entry[field];
}

function bodyTester(pattern: Pattern): (carrier: Carrier) => boolean {
  const [inText, inBytes] = [tester(pattern), tester(forBytes(pattern))];
  return (carrier) => {
    const { body } = carrier;
    const decoded = decodedJson(carrier);
    if (decoded !== undefined && inText(decoded)) return true;
    if (body.state === 'binary') return inBytes(escapedBytes(body.bytes));
    if (body.state !== 'text') return false;
    return body.text.includes('\0') ? inBytes(escapedBytes(new TextEncoder().encode(body.text))) : inText(body.text);
  };
}

/**
 * Evaluates a filter in memory, with the same results as the service's SQL. To match endpoints with slugs, `names` must
 * have seen all of the capture's paths.
 */
export function entryTest(condition: Condition, names: EndpointNames = new EndpointNames()): EntryTest {
  switch (condition.type) {
    case 'and':
    case 'or': {
      const tests = condition.conditions.map((part) => entryTest(part, names));
      return condition.type === 'and'
        ? (item) => tests.every((test) => test(item))
        : (item) => tests.some((test) => test(item));
    }
    case 'not': {
      const test = entryTest(condition.condition, names);
      return (item) => !test(item);
    }
    case 'reason':
      return entryTest(condition.condition, names);
    case 'text': {
      const test = tester(condition.pattern);
      return (item) => {
        const text = textIn(item, condition.field);
        return text !== null && test(text);
      };
    }
    case 'number':
      return (item) => {
        const number = numberIn(item, condition.field);
        return number !== null && COMPARISONS[condition.comparison](number, condition.value);
      };
    case 'unknown':
      return (item) => numberIn(item, condition.field) === null;
    case 'flag':
      return (item) => item.traits[condition.flag];
    case 'header': {
      const [isName, isValue] = [tester(condition.name), condition.value && tester(condition.value)];
      return ({ entry }) =>
        condition.sides.some((side) =>
          entry[side].headers.some(({ name, value }) => isName(name) && (!isValue || isValue(value))),
        );
    }
    case 'endpoint': {
      const test = tester(condition.name);
      return (item) => names.namesOf(endpointEntryOf(item)).some(test);
    }
    case 'hasBody':
      return ({ entry }) =>
        hasContent(entry[condition.side].body) || ['too large', 'deleted'].includes(entry[condition.side].body.state);
    default: {
      const test = bodyTester(condition.pattern);
      const { part } = condition;
      return ({ entry }) => (part === 'messages' ? entry.messages.some(test) : test(entry[part]));
    }
  }
}
