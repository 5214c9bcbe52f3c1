// Firefox has no debugger for extensions. It shows requests through `webRequest`, and a page through scripts put in it.
import type { Outcome } from '@harken/contract';
import { type Tab, tabs } from '../background/connected-tabs.ts';
import { start } from '../background/start.ts';
import { originOf } from '../text.ts';
import { forgetGuard, guard } from './guard.ts';
import { unwatchRequests, watchRequests } from './network.ts';

const SCRIPTS = [
  { file: 'relay.js', world: 'ISOLATED' },
  { file: 'hooks.js', world: 'MAIN' },
] as const;

const idsOf = (tabId: number): string[] => SCRIPTS.map(({ file }) => `${file} ${tabId}`);
const unregister = (tabId: number): Promise<void> =>
  chrome.scripting.unregisterContentScripts({ ids: idsOf(tabId) }).catch(() => undefined);

async function inject(tabId: number): Promise<void> {
  for (const { file, world } of SCRIPTS)
    await chrome.scripting.executeScript({ target: { tabId }, files: [`/${file}`], world, injectImmediately: true });
}

/** Only a registered script runs before a page's own. It cannot name a tab, so it is there just while this one loads. */
async function registerFor(tabId: number, url: string): Promise<void> {
  const { protocol, hostname, pathname } = new URL(url);
  const matches = [`${protocol}//${hostname}${pathname}*`];
  await unregister(tabId);
  await chrome.scripting
    .registerContentScripts(
      SCRIPTS.map(({ file, world }) => ({
        id: `${file} ${tabId}`,
        js: [file],
        world,
        matches,
        runAt: 'document_start',
        persistAcrossSessions: false,
      })),
    )
    .catch(() => undefined);
}

/** Runs in the page, where `location` cannot be forged and so says which site this is. */
async function evaluateInPage(origin: string, expression: string): Promise<Outcome> {
  if (location.origin !== origin) return { error: 'scripts_off', text: '' };
  const describe = Reflect.get(globalThis, Symbol.for('harken.describe')) as (
    value: unknown,
    isAsked: boolean,
  ) => Outcome;
  const run = globalThis.eval as (source: string) => unknown;
  try {
    // `await` is a mistake outside a function.
    const isAwaiting = /^\s*\(*await\b/.test(expression);
    return describe(await run(isAwaiting ? `(async () => (${expression}\n))()` : expression), true);
  } catch (error) {
    return { error: 'script_failed', text: String(error) };
  }
}

async function evaluate({ tabId }: Tab, origin: string, expression: string, timeout: number): Promise<Outcome> {
  const timeLeft = AbortSignal.timeout(timeout);
  await inject(tabId);
  timeLeft.throwIfAborted();
  const [frame] = await chrome.scripting.executeScript({
    target: { tabId },
    world: 'MAIN',
    func: evaluateInPage,
    args: [origin, expression],
  });
  const outcome = frame?.result;
  return typeof outcome?.text === 'string' ? outcome : { error: 'script_failed', text: 'The page was left.' };
}

const ready = start({
  name: 'Firefox',
  async attach({ tabId }) {
    watchRequests(tabId, registerFor);
    await inject(tabId);
  },
  detach: (tabId) => (unwatchRequests(tabId), forgetGuard(tabId), unregister(tabId)),
  evaluate,
  guard,
  traverse: ({ tabId }, step) => (step < 0 ? chrome.tabs.goBack(tabId) : chrome.tabs.goForward(tabId)),
});

chrome.webNavigation.onDOMContentLoaded.addListener(({ tabId, frameId, url }) => {
  if (frameId !== 0 || !tabs[tabId] || !originOf(url)) return;
  // A page that a service worker gave had no request at which to register.
  void ready.then(() => Promise.allSettled([unregister(tabId), inject(tabId)]));
});
