/**
 * Converts the value of a `datetime-local` input, in the browser's time zone, to ISO format. Returns undefined for an
 * empty input.
 */
export function parseLocalTime(text: string | undefined): string | undefined {
  const time = new Date(text ?? '');
  return Number.isNaN(time.getTime()) ? undefined : time.toISOString();
}
