import { keysStarting, type Slot } from '@harken/analyzer/filter/typing';
import { counted } from '@harken/analyzer/plural';
import { filterValue } from '@harken/analyzer/syntax';
import { KEYS_WITH_VALUES, listFilterValues } from '@harken/contract';
import { skipToken, useQuery } from '@tanstack/react-query';
import { api } from '../../data/client.ts';
import type { OutputOf } from '../../data/hooks.ts';
import { useProject } from '../../data/session.ts';
import { useDebounced } from '../../ui/debounced.ts';

const MAX_SHOWN = 30;

export interface Suggestion {
  /** The text that replaces the key or value at the caret. */
  readonly text: string;
  readonly hint?: string;
}

type Values = OutputOf<typeof listFilterValues>;

function useValues(capture: string, name: string | undefined, containing?: string): Values | undefined {
  const key = KEYS_WITH_VALUES.find((each) => each === name);
  const project = useProject().id;
  const input = key && { project, capture, key, containing };
  return useQuery({
    queryKey: [listFilterValues.name, input],
    queryFn: input ? ({ signal }) => api.call(listFilterValues, input, { signal }) : skipToken,
    staleTime: 60_000,
  }).data;
}

/**
 * Suggests filter keys or, after a key, its values. Values from the capture come first, followed by the key's fixed
 * values.
 */
export function useSuggestions(slot: Slot | undefined, capture: string): Suggestion[] {
  const typed = slot?.typed.toLowerCase() ?? '';
  const commonest = useValues(capture, slot?.key?.name);
  // Ask the service for matching values only if its first response did not contain all values.
  const containing = useDebounced(typed.slice(0, 200), 200);
  const hasMore = commonest && commonest.total > commonest.items.length && containing !== '';
  const rarer = useValues(capture, hasMore ? slot?.key?.name : undefined, containing);
  if (!slot) return [];
  if (!slot.key)
    return keysStarting(typed).map(({ name, matches }) => ({ text: `${name}:`, hint: matches.replaceAll('`', '') }));
  const values: Values['items'] = [
    ...((rarer ?? commonest)?.items ?? []),
    ...(slot.key.offers ?? []).map((value) => ({ value })),
  ];
  const fitting = values.filter(({ value }) => value.toLowerCase().includes(typed));
  if (fitting.every(({ value }) => value.toLowerCase() === typed)) return [];
  return fitting.slice(0, MAX_SHOWN).map(({ value, count }) => ({
    text: `${filterValue(value)} `,
    hint: count === undefined ? undefined : counted(count, 'request'),
  }));
}
