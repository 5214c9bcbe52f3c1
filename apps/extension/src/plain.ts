export const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Resolves to undefined when the time is up. */
export function within<Result>(ms: number, work: Promise<Result>): Promise<Result | undefined> {
  return Promise.race([work, sleep(ms).then(() => undefined)]);
}

/** Resolves to whether the test came true in time. */
export async function until(ms: number, test: () => boolean | Promise<boolean>): Promise<boolean> {
  for (const deadline = Date.now() + ms; !(await test()); await sleep(25)) if (Date.now() >= deadline) return false;
  return true;
}

/** Undefined unless it is a web page's. */
export function originOf(url: string | undefined): string | undefined {
  return url && /^(?:https?|wss?):/.test(url) && URL.canParse(url)
    ? new URL(url.replace(/^ws/, 'http')).origin
    : undefined;
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Cuts between words, since the service could not tell that half of a secret is one. */
export function cut(text: string, length: number): string {
  if (text.length <= length) return text;
  let end = length;
  while (end > 0 && /[\w.~+/=%-]/.test(text.charAt(end - 1))) end -= 1;
  return `${text.slice(0, end)}…`;
}
