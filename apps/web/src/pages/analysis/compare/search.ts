// What the pages of a comparison and of a history keep in their URL's query.
import { z } from 'zod';
import { oneOf, position, text } from '../../../data/search-values.ts';

export const compareSearch = z.object({
  base: text,
  head: text,
  baseFilter: text,
  headFilter: text,
  /** As `from=to`, with commas. */
  hosts: text,
  show: oneOf(['waterfalls']),
  /** The two requests whose differences are open. */
  baseIndex: position,
  headIndex: position,
});
export type CompareSearch = z.output<typeof compareSearch>;

export const historySearch = z.object({ endpoint: text, branch: text });
