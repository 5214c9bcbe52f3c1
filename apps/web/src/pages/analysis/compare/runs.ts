import { getRouteApi } from '@tanstack/react-router';
import { useProject } from '../../../data/session.ts';
import type { CompareSearch } from './search.ts';

export const route = getRouteApi('/app/projects/$project/compare');

/** The operation arguments that identify the two runs being compared. */
export interface Runs extends Pick<CompareSearch, 'baseFilter' | 'headFilter'> {
  readonly project: string;
  readonly base: string;
  readonly head: string;
  readonly hostMap: Record<string, string> | undefined;
}

/** Reads the two runs from the URL. Returns undefined until both captures are chosen. */
export function useRuns(): Runs | undefined {
  const project = useProject().id;
  const { base, head, baseFilter, headFilter, hosts = '' } = route.useSearch();
  const pairs = Array.from(
    hosts.matchAll(/([^\s,=]+)\s*=\s*([^\s,=]+)/g),
    ([, from = '', to = '']) => [from, to] as const,
  );
  return base && head
    ? { project, base, head, baseFilter, headFilter, hostMap: pairs.length > 0 ? Object.fromEntries(pairs) : undefined }
    : undefined;
}
