import { useRouter } from '@tanstack/react-router';

/** A page stays until the next one's code has loaded. A search that it applied meanwhile would lead back to it. */
export function useIsLeaving(): () => boolean {
  const router = useRouter();
  return () => router.latestLocation.pathname !== router.state.resolvedLocation?.pathname;
}
