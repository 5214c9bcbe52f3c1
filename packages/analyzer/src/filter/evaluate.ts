import { EndpointNames } from '../endpoints/names.ts';
import { endpointCallOf } from '../endpoints/table.ts';
import { type Body, hasContent } from '../http/entry.ts';
import { failureMessage } from '../http/failure-message.ts';
import type { Row } from '../http/traits.ts';
import type { Comparison, Condition, NumberField, TextField } from './condition.ts';
import { escapedBytes, forBytes, type Pattern, tester } from './pattern.ts';

export type RowTest = (row: Row) => boolean;

const COMPARISONS: Record<Comparison, (left: number, right: number) => boolean> = {
  '=': (left, right) => left === right,
  '<': (left, right) => left < right,
  '<=': (left, right) => left <= right,
  '>': (left, right) => left > right,
  '>=': (left, right) => left >= right,
};

function textIn({ entry, traits }: Row, field: TextField): string | null {
  if (field === 'failure') return [entry.error, failureMessage(entry)].filter((part) => part !== null).join(': ');
  if (field === 'mimeType') return entry.response.mimeType;
  return field === 'url' || field === 'method' || field === 'pageRef' ? entry[field] : traits[field];
}

function numberIn({ entry }: Row, field: NumberField): number | null {
  return field === 'wireSize' ? (entry.transferSize ?? entry.size) : entry[field];
}

function bodyTester(pattern: Pattern): (body: Body) => boolean {
  const [inText, inBytes] = [tester(pattern), tester(forBytes(pattern))];
  return (body) => {
    if (body.state === 'binary') return inBytes(escapedBytes(body.bytes));
    if (body.state !== 'text') return false;
    return body.text.includes('\0') ? inBytes(escapedBytes(new TextEncoder().encode(body.text))) : inText(body.text);
  };
}

/**
 * Evaluates a filter in memory, with the same results as the service's SQL. To match endpoints with slugs, `names` must
 * have seen all of the capture's paths.
 */
export function rowTest(condition: Condition, names: EndpointNames = new EndpointNames()): RowTest {
  switch (condition.type) {
    case 'and':
    case 'or': {
      const tests = condition.conditions.map((part) => rowTest(part, names));
      return condition.type === 'and'
        ? (row) => tests.every((test) => test(row))
        : (row) => tests.some((test) => test(row));
    }
    case 'not': {
      const test = rowTest(condition.condition, names);
      return (row) => !test(row);
    }
    case 'reason':
      return rowTest(condition.condition, names);
    case 'text': {
      const test = tester(condition.pattern);
      return (row) => {
        const text = textIn(row, condition.field);
        return text !== null && test(text);
      };
    }
    case 'number':
      return (row) => {
        const number = numberIn(row, condition.field);
        return number !== null && COMPARISONS[condition.comparison](number, condition.value);
      };
    case 'unknown':
      return (row) => numberIn(row, condition.field) === null;
    case 'flag':
      return (row) => row.traits[condition.flag];
    case 'header': {
      const [isName, isValue] = [tester(condition.name), condition.value && tester(condition.value)];
      return ({ entry }) =>
        condition.sides.some((side) =>
          entry[side].headers.some(({ name, value }) => isName(name) && (!isValue || isValue(value))),
        );
    }
    case 'endpoint': {
      const test = tester(condition.name);
      return (row) => names.namesOf(endpointCallOf(row)).some(test);
    }
    case 'hasBody':
      return ({ entry }) =>
        hasContent(entry[condition.side].body) || ['too large', 'deleted'].includes(entry[condition.side].body.state);
    default: {
      const test = bodyTester(condition.pattern);
      const { part } = condition;
      return ({ entry }) =>
        part === 'messages' ? entry.messages.some(({ body }) => test(body)) : test(entry[part].body);
    }
  }
}
