// The query parameters of the open request.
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

/** The views that show an entire body. */
export const BODY_VIEWS = ['graphql', 'tree', 'fields', 'image', 'code', 'readable', 'hex', 'raw'] as const;
export type BodyView = (typeof BODY_VIEWS)[number];

/** The ways to extract part of a body, which are the same as those of `get_body`. */
export const EXTRACTS = ['path', 'outline', 'match', 'offset'] as const;
export type Extract = (typeof EXTRACTS)[number];

export const detailSearch = z.object({
  read: oneOf([...BODY_VIEWS, ...EXTRACTS]),
  /** The text to find in the body or in the messages. */
  find: text,
  /** The JSONPath, pattern or offset to extract. */
  ask: text,
  /** The position of the open message. */
  message: position,
});
export type DetailSearch = z.output<typeof detailSearch> & { tab?: Tab };
