import { budgetOf, largestThatFits } from './budget.ts';
import { ApiError, type ProjectContext } from './index.ts';

const DEFAULT_LIMIT = 25;
const CURSOR = /^(\d{1,9})_(\d{1,12}\.\d{1,6}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})$/;

export interface Page {
  readonly offset: number;
  readonly limit: number;
  readonly budget: number;
  /**
   * The capture id or the point in time that the first page used. Later pages use the same one, so that a new upload
   * does not shift them.
   */
  readonly anchor?: string;
}

export interface PageFields<Item> {
  total: number;
  items: Item[];
  nextCursor: string | null;
}

export function badCursor(): ApiError {
  return new ApiError(
    400,
    'bad_cursor',
    '`cursor` must be the nextCursor of an earlier answer to the same question. Leave it out to start again.',
  );
}

export function openPage(context: ProjectContext, { limit, cursor }: { limit?: number; cursor?: string }): Page {
  const parts = cursor ? CURSOR.exec(cursor) : [];
  if (!parts) throw badCursor();
  return {
    offset: Number(parts[1] ?? 0),
    anchor: parts[2],
    limit: limit ?? DEFAULT_LIMIT,
    budget: budgetOf(context, limit !== undefined),
  };
}

/**
 * Builds a page with as many items as fit the budget, and always at least one. The cursor continues after the last item
 * included.
 */
export function fitPage<Item, Answer>(
  { offset, budget, anchor }: Required<Page>,
  total: number,
  items: Item[],
  build: (fields: PageFields<Item>) => Answer,
): Answer {
  const cursorAfter = (count: number): string | null =>
    count > 0 && offset + count < total ? `${offset + count}_${anchor}` : null;
  return largestThatFits(
    budget,
    items.length,
    (count) => build({ total, items: items.slice(0, count), nextCursor: cursorAfter(count) }),
    1,
  );
}
