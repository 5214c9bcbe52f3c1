export const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Resolves to the result of `work`, or to undefined if the timeout expires first. */
export function withTimeout<Result>(ms: number, work: Promise<Result>): Promise<Result | undefined> {
  return Promise.race([work, sleep(ms).then(() => undefined)]);
}

/** Polls until `test` returns true or the timeout expires. Resolves to whether it returned true. */
export async function waitUntil(ms: number, test: () => boolean | Promise<boolean>): Promise<boolean> {
  for (const deadline = Date.now() + ms; !(await test()); await sleep(25)) if (Date.now() >= deadline) return false;
  return true;
}
