/** Returns the origin of an HTTP or WebSocket URL, or undefined for any other URL. */
export function originOf(url: string | undefined): string | undefined {
  return url && /^(?:https?|wss?):/.test(url) && URL.canParse(url)
    ? new URL(url.replace(/^ws/, 'http')).origin
    : undefined;
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Truncates text between words, because the service cannot recognize and redact half of a secret. */
export function truncate(text: string, length: number): string {
  if (text.length <= length) return text;
  let end = length;
  while (end > 0 && /[\w.~+/=%-]/.test(text.charAt(end - 1))) end -= 1;
  return `${text.slice(0, end)}…`;
}
