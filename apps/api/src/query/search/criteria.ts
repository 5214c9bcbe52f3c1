import {
  allOf,
  because,
  type Comparison,
  type Condition,
  compare,
  containing,
  FilterError,
  type NumberField,
  parseFilter,
  quoted,
  regex,
  SIDES,
  type SideName,
  spelledInUrl,
} from '@harken/analyzer';
import type { searchRequests } from '@harken/contract';
import type { z } from 'zod';

type Criteria = z.output<typeof searchRequests.input>;

const BOUNDS = [
  ['statusCode', 'status', '='],
  ['minStatusCode', 'status', '>='],
  ['maxStatusCode', 'status', '<='],
  ['minDuration', 'duration', '>='],
  ['maxDuration', 'duration', '<='],
  ['minSize', 'size', '>='],
  ['maxSize', 'size', '<='],
] as const satisfies readonly (readonly [keyof Criteria, NumberField, Comparison])[];

function hasBody(side: SideName, wanted: boolean): Condition {
  const condition = { type: 'hasBody', side } as const;
  return wanted ? because(`has a ${side} body`, condition) : because(`has no ${side} body`, { type: 'not', condition });
}

function urlMatching(source: string): Condition {
  try {
    return because(`url matches /${source}/`, { type: 'text', field: 'url', pattern: regex(source) });
  } catch (error) {
    throw error instanceof FilterError ? new FilterError(`Bad urlRegex: ${error.message}`) : error;
  }
}

/**
 * Combines the arguments of `search_requests` into one condition. The filter goes last, because it may search bodies
 * and is the slowest part.
 */
export function conditionOf(criteria: Criteria): Condition {
  const { url, urlRegex, method, headers = {}, hasRequestBody, hasResponseBody } = criteria;
  const exactly = (text: string): { source: string } => ({ source: `^${quoted(text)}$` });
  const conditions = [
    ...BOUNDS.map(([name, field, comparison]) => {
      const value = criteria[name];
      return value !== undefined && because(`${field} ${comparison} ${value}`, compare(field, comparison, value));
    }),
    method && because(`method is ${method.toUpperCase()}`, { type: 'text', field: 'method', pattern: exactly(method) }),
    url && because(`url has "${url}"`, spelledInUrl('url', url)),
    urlRegex && urlMatching(urlRegex),
    criteria.target && because('in the target', { type: 'text', field: 'pageRef', pattern: exactly(criteria.target) }),
    hasRequestBody !== undefined && hasBody('request', hasRequestBody),
    hasResponseBody !== undefined && hasBody('response', hasResponseBody),
    ...Object.entries(headers).map(([name, value]) =>
      because(`header ${name} has "${value}"`, {
        type: 'header',
        sides: SIDES,
        name: exactly(name),
        value: containing(value),
      }),
    ),
    parseFilter(criteria.filter ?? ''),
  ];
  return allOf(...conditions.filter((condition) => typeof condition === 'object'));
}
