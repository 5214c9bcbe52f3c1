import { getMe, type Me, type ProjectRow } from '@harken/contract';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { createContext, use } from 'react';
import { hasStatus } from '../ui/errors.ts';
import { api, ME_KEY, queryClient } from './client.ts';

const LAST_PROJECT = 'harken.project';

export const MeContext = createContext<Me | undefined>(undefined);
export const ProjectContext = createContext<ProjectRow | undefined>(undefined);

/** Queries the signed-in user. The result is null when nobody is signed in. */
export function useSession(): UseQueryResult<Me | null> {
  return useQuery({
    queryKey: ME_KEY,
    queryFn: ({ signal }) =>
      api.call(getMe, {}, { signal }).catch((error: unknown) => {
        if (hasStatus(error, 401)) return null;
        throw error;
      }),
  });
}

/** Sets the signed-in user and clears the cache, which may hold another user's data. */
export function startSession(me: Me): void {
  queryClient.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== getMe.name });
  queryClient.setQueryData(ME_KEY, me);
}

export function useMe(): Me {
  const me = use(MeContext);
  if (!me) throw new Error('This view must be inside SignInGate.');
  return me;
}

export function useProject(): ProjectRow {
  const project = use(ProjectContext);
  if (!project) throw new Error("This view must be inside a project's Frame.");
  return project;
}

/** Returns the project that was last opened in this browser, or else the first project. */
export function defaultProject({ projects }: Me): ProjectRow | undefined {
  const last = localStorage.getItem(LAST_PROJECT);
  return projects.find(({ id }) => id === last) ?? projects[0];
}

export function rememberProject(id: string): void {
  localStorage.setItem(LAST_PROJECT, id);
}
