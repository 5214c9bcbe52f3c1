import type { Scope } from '@harken/contract';
import { requestApproval } from '@harken/contract/approval';
import { type Event, env, Uri } from 'vscode';
import { cancellable, openInBrowser } from '../notifications.ts';

const REDIRECT_PATH = '/signed-in';
/** The scopes that the extension's own commands need. */
export const WANTED_SCOPES: readonly Scope[] = ['read', 'write', 'record'];

/**
 * Runs the OAuth flow, and resolves to a token once the user approves. `onUri` fires for each URI that is sent to the
 * extension.
 */
export function approveInBrowser(baseUrl: string, onUri: Event<Uri>): Promise<string> {
  return cancellable(
    'Approve Harken in the browser. Uploads and recordings need "Tick what it asked for"',
    async (signal) => {
      // In a remote or web window, only an external URI redirects back to the same window.
      const redirect = await env.asExternalUri(
        Uri.from({ scheme: env.uriScheme, authority: 'harken.harken', path: REDIRECT_PATH }),
      );
      const clientName = `Harken in ${env.appName}`;
      const approval = await requestApproval({
        baseUrl,
        clientName,
        redirectUri: redirect.toString(true),
        scopes: WANTED_SCOPES,
      });
      signal.throwIfAborted();
      const answer = await new Promise<URLSearchParams>((resolve, reject) => {
        const listener = onUri((uri) => {
          const query = new URLSearchParams(uri.query);
          if (uri.path !== REDIRECT_PATH || !approval.isAnswer(query)) return;
          listener.dispose();
          resolve(query);
        });
        const fail = (error: unknown): void => {
          listener.dispose();
          reject(error);
        };
        signal.addEventListener('abort', () => fail(signal.reason));
        openInBrowser(approval.url).catch(fail);
      });
      return approval.finish(answer);
    },
  );
}
