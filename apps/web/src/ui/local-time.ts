/** From a `datetime-local` field, which is in the browser's zone. An empty one gives undefined. */
export function parseLocalTime(text: string | undefined): string | undefined {
  const time = new Date(text ?? '');
  return Number.isNaN(time.getTime()) ? undefined : time.toISOString();
}
