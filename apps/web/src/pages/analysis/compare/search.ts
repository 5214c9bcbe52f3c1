// The query parameters of the comparison page and the endpoint history page.
import { z } from 'zod';
import { oneOf, position, text } from '../../../data/search-values.ts';

export const compareSearch = z.object({
  base: text,
  head: text,
  baseFilter: text,
  headFilter: text,
  /** Comma-separated `from=to` pairs of hosts to treat as the same host. */
  hosts: text,
  show: oneOf(['waterfalls']),
  /** The indexes of the two requests whose diff is open. */
  baseIndex: position,
  headIndex: position,
});
export type CompareSearch = z.output<typeof compareSearch>;

export const historySearch = z.object({ endpoint: text, branch: text });
