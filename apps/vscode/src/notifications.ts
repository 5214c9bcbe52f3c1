// What the extension tells people, and the one place where a failure becomes a message.
import { CallError } from '@harken/contract/client';
import { commands, type Disposable, ProgressLocation, window } from 'vscode';
import { NotReady } from './service/not-ready.ts';
import { sanitize } from './text.ts';

/** Buttons, by their titles. */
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

/** It does not wait, since a notification may never be answered. */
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

/** Work that is over sooner would only make a notification flash. */
const QUICK_MS = 500;

/** Shows that work is under way, with a button that aborts it. */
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

/** As a string: `env.openExternal` takes a Uri, which decodes a query and so breaks a URL inside it. */
export async function openInBrowser(url: string): Promise<void> {
  if (!/^https?:\/\//.test(url)) throw new Error(`The service gave ${url}, which is no web address. Check harken.url.`);
  await commands.executeCommand('vscode.open', url);
}
