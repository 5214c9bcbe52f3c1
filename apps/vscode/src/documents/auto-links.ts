/** Matches an escape, a code span, the report's own link, or the slashes of a URL. */
const TOKEN = /\\.|`[^`\n]*`|<https?:[^\s<>]*>|\/(?=\/)/g;

/**
 * Stops the preview from turning captured URLs and email addresses into links. The service escapes them, but the
 * preview detects links after unescaping. An empty HTML comment inside each one prevents that and is invisible.
 */
export function disableAutoLinks(markdown: string): string {
  return markdown.replace(TOKEN, (token) => (token === '/' || token === '\\@' ? `${token}<!---->` : token));
}
