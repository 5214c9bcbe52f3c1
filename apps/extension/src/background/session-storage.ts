// What must outlive a suspended worker. It holds secrets, so it goes to `storage.session`, which never reaches the disk.

const SAVE_MS = 200;

const parts = new Map<string, object>();
let timer: ReturnType<typeof setTimeout> | undefined;

/** Gives an object that is saved, and filled again by `recall`. Call it as a module loads. */
export function persisted<Part extends object>(name: string, initial: Part): Part {
  parts.set(name, initial);
  return initial;
}

/** Resolves to everything in storage. */
export async function restore(): Promise<Record<string, unknown>> {
  const stored = await chrome.storage.session.get(null);
  for (const [name, part] of parts) Object.assign(part, stored[name]);
  return stored;
}

/** `more` is written once, in the same step. */
export async function save(more: Record<string, string> = {}): Promise<void> {
  clearTimeout(timer);
  timer = undefined;
  const { session } = chrome.storage;
  const all = { ...Object.fromEntries(parts), ...more };
  await session.set(all).catch(async () => {
    // Over the quota. What does not fit is only in memory, and no older copy may stand in for it.
    for (const [name, part] of Object.entries(all))
      await session.set({ [name]: part }).catch(() => session.remove(name));
  });
}

export function saveSoon(): void {
  timer ??= setTimeout(() => void save(), SAVE_MS);
}
