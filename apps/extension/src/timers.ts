export const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Resolves to undefined when the time is up. */
export function withTimeout<Result>(ms: number, work: Promise<Result>): Promise<Result | undefined> {
  return Promise.race([work, sleep(ms).then(() => undefined)]);
}

/** Resolves to whether the test came true in time. */
export async function waitUntil(ms: number, test: () => boolean | Promise<boolean>): Promise<boolean> {
  for (const deadline = Date.now() + ms; !(await test()); await sleep(25)) if (Date.now() >= deadline) return false;
  return true;
}
