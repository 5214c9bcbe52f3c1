// What the open request keeps in the URL's query.
import { z } from 'zod';
import { oneOf, position, text } from '../../data/search-values.ts';

export const TABS = [
  'headers',
  'query',
  'cookies',
  'payload',
  'response',
  'timing',
  'initiator',
  'messages',
  'notes',
] as const;
export type Tab = (typeof TABS)[number];

/** Ways to show a whole body. */
export const BODY_VIEWS = ['graphql', 'tree', 'fields', 'image', 'code', 'hex', 'raw'] as const;
export type BodyView = (typeof BODY_VIEWS)[number];

/** Ways to read a part of one, as `get_body` does. */
export const EXTRACTS = ['path', 'outline', 'match', 'offset'] as const;
export type Extract = (typeof EXTRACTS)[number];

export const detailSearch = z.object({
  read: oneOf([...BODY_VIEWS, ...EXTRACTS]),
  /** Text to find in the body, or among the messages. */
  find: text,
  /** An extract's JSONPath, pattern or offset. */
  ask: text,
  /** The position of the open message. */
  message: position,
});
export type DetailSearch = z.output<typeof detailSearch> & { tab?: Tab };
