// Saves the state that must survive when the background worker is suspended. The state contains secrets, so it is kept
// in `storage.session`, which is never written to disk.

const SAVE_MS = 200;

const registered = new Map<string, object>();
let timer: ReturnType<typeof setTimeout> | undefined;

/** Registers an object to be saved, and to be filled in again by `restore`. Call this at module load time. */
export function persisted<Part extends object>(name: string, initial: Part): Part {
  registered.set(name, initial);
  return initial;
}

/** Fills the registered objects from storage, and resolves to everything that is stored. */
export async function restore(): Promise<Record<string, unknown>> {
  const stored = await chrome.storage.session.get(null);
  for (const [name, part] of registered) Object.assign(part, stored[name]);
  return stored;
}

/** Saves all registered objects. The values in `more` are written once, in the same call. */
export async function save(more: Record<string, string> = {}): Promise<void> {
  clearTimeout(timer);
  timer = undefined;
  const { session } = chrome.storage;
  const all = { ...Object.fromEntries(registered), ...more };
  await session.set(all).catch(async () => {
    // The quota was exceeded, so save each part separately. If a part does not fit, remove its older copy, so that
    // stale data is never restored.
    for (const [name, part] of Object.entries(all))
      await session.set({ [name]: part }).catch(() => session.remove(name));
  });
}

export function saveSoon(): void {
  timer ??= setTimeout(() => void save(), SAVE_MS);
}
