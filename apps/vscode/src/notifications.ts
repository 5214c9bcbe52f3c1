// Shows notifications. This is the only place where errors are turned into messages for the user.
import { CallError } from '@harken/contract/client';
import { commands, type Disposable, ProgressLocation, window } from 'vscode';
import { NotReady } from './service/not-ready.ts';
import { sanitize } from './text.ts';

/** The buttons of a notification, keyed by title. */
export type Actions = Readonly<Record<string, () => unknown>>;

const SIGN_IN: Actions = { 'Sign In': () => commands.executeCommand('harken.signIn') };
const SETTINGS: Actions = { 'Open Settings': () => commands.executeCommand('harken.openSettings') };

export function describeError(error: unknown): { message: string; actions: Actions } {
  const message = sanitize(error instanceof Error ? error.message : String(error));
  if (error instanceof NotReady)
    return { message, actions: error.obstacle === 'notInstalled' ? { ...SETTINGS, ...SIGN_IN } : SIGN_IN };
  if (error instanceof CallError && error.code === 'scope_required') {
    const scope = /`(\w+)` scope/.exec(message)?.[1] ?? 'right';
    const fix = 'Sign in again, and choose "Tick what it asked for" before you allow it.';
    return { message: `This needs the ${scope} scope, which your token lacks. ${fix}`, actions: SIGN_IN };
  }
  if (error instanceof CallError && error.status === 401)
    return {
      message: 'Harken refused the token, which may have expired or been revoked. Sign in again.',
      actions: SIGN_IN,
    };
  return { message, actions: {} };
}

const SHOW = {
  info: window.showInformationMessage,
  warning: window.showWarningMessage,
  error: window.showErrorMessage,
};

/** Shows a notification without waiting for it, because the user may never respond. */
export function notify(level: keyof typeof SHOW, message: string, actions: Actions = {}): void {
  void SHOW[level](sanitize(message), ...Object.keys(actions)).then((title) =>
    reportErrors(() => title && actions[title]?.()),
  );
}

export async function reportErrors(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (error instanceof Error && error.name === 'AbortError') return;
    const { message, actions } = describeError(error);
    notify('error', message, actions);
  }
}

export function command<Arguments extends unknown[]>(name: string, run: (...args: Arguments) => unknown): Disposable {
  return commands.registerCommand(`harken.${name}`, (...args: Arguments) => reportErrors(() => run(...args)));
}

/** Progress is shown only after this delay, so that fast work does not flash a notification. */
const QUICK_MS = 500;

/** Runs work with a progress notification that has a Cancel button. */
export async function cancellable<Result>(
  title: string,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const controller = new AbortController();
  const working = work(controller.signal);
  const options = { title: sanitize(title), location: ProgressLocation.Notification, cancellable: true };
  const show = (): void =>
    void window.withProgress(options, (_, token) => {
      token.onCancellationRequested(() => controller.abort());
      return Promise.allSettled([working]);
    });
  const timer = setTimeout(show, QUICK_MS);
  return working.finally(() => clearTimeout(timer));
}

/**
 * Opens a URL given as a string. `env.openExternal` takes a `Uri`, which decodes the query and would corrupt a URL
 * nested in it.
 */
export async function openInBrowser(url: string): Promise<void> {
  if (!/^https?:\/\//.test(url))
    throw new Error(`The service gave ${url}, which is not a web address. Check harken.url.`);
  await commands.executeCommand('vscode.open', url);
}
