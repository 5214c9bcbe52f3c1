import {
  describeFilter,
  endOfFault,
  FilterError,
  parseFilterWith,
  type RegexCheck,
  searchedSides,
} from '@harken/analyzer/filter/typing';
import { useQuery } from '@tanstack/react-query';

export interface SyntaxProblem {
  readonly from: number;
  readonly to: number;
  readonly advice: string;
}

export interface ParsedFilter {
  readonly description?: string;
  readonly fault?: SyntaxProblem;
  readonly hasRegex?: boolean;
  /** True if the filter is known to be valid and does not search bodies, so it can be applied while typing. */
  readonly isQuick?: boolean;
}

function read(text: string, check: RegexCheck | undefined): ParsedFilter {
  const regexes: string[] = [];
  try {
    const condition = parseFilterWith(check ?? ((source) => regexes.push(source)), text);
    const hasRegex = regexes.length > 0;
    return {
      description: describeFilter(condition),
      hasRegex,
      isQuick: !hasRegex && searchedSides(condition).length === 0,
    };
  } catch (error) {
    if (!(error instanceof FilterError)) throw error;
    const position = error.position ?? 1;
    const advice = error.advice.replace(/^[a-z]/, (first) => first.toUpperCase());
    return { fault: { from: position - 1, to: endOfFault(text, position), advice } };
  }
}

/**
 * Parses and describes a filter. The regex engine is large, so it is loaded only when the user edits a filter that
 * contains a regex.
 */
export function useParsedFilter(text: string, isEditing: boolean): ParsedFilter {
  const unchecked = read(text, undefined);
  const { data: engine } = useQuery({
    queryKey: ['regex engine'],
    queryFn: async () => ({ check: (await import('@harken/analyzer/filter/regex')).regex }),
    enabled: isEditing && unchecked.hasRegex === true,
    staleTime: Number.POSITIVE_INFINITY,
  });
  return unchecked.hasRegex && engine ? read(text, engine.check) : unchecked;
}
