import { useRouter } from '@tanstack/react-router';

/**
 * Returns a function that says whether the user is navigating away. A page stays mounted while the next page's code
 * loads, and applying a search during that time would navigate back.
 */
export function useIsLeaving(): () => boolean {
  const router = useRouter();
  return () => router.latestLocation.pathname !== router.state.resolvedLocation?.pathname;
}
