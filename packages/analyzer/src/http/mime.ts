/** Returns a MIME type in lower case and without parameters. `Text/HTML; charset=utf-8` becomes `text/html`. */
export function essenceOf(mimeType: string | null): string {
  return (mimeType ?? '')
    .replace(/[;,].*/s, '')
    .trim()
    .toLowerCase();
}

export function isTextType(mimeType: string | null): boolean {
  return /^text\/|json|[/+]xml|script|urlencoded|graphql|yaml/.test(essenceOf(mimeType));
}

export function isEventStream(mimeType: string | null): boolean {
  return /^\s*text\/event-stream/i.test(mimeType ?? '');
}

/** Returns whether a body is HTML. Servers often send JSON under this type, and error pages under another. */
export function isHtmlPage(mimeType: string | null, text: string): boolean {
  const start = text.slice(0, 1000).trimStart();
  return essenceOf(mimeType).includes('html') ? !/^[{[]/.test(start) : /^<(?:!doctype\s+html|html)\b/i.test(start);
}
