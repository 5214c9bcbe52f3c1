/** An escape, a code span, the report's own link, or the slashes of a URL. */
const TOKEN = /\\.|`[^`\n]*`|<https?:[^\s<>]*>|\/(?=\/)/g;

/**
 * The service escapes captured URLs and addresses, but the preview looks for links after it has read the escapes.
 * An empty comment inside one hides it from that search, and shows as nothing.
 */
export function disableAutoLinks(markdown: string): string {
  return markdown.replace(TOKEN, (token) => (token === '/' || token === '\\@' ? `${token}<!---->` : token));
}
