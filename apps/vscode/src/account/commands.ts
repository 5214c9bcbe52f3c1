import { getCurrentToken } from '@harken/contract';
import { CallError, createClient } from '@harken/contract/client';
import { commands, Disposable, type Event, type Uri, window } from 'vscode';
import { command, notify, openInBrowser } from '../notifications.ts';
import { ADDRESS_RULE, serviceAddress } from '../service/address.ts';
import type { Services } from '../service/services.ts';
import { configuredService, configureService, userSetting } from '../service/settings.ts';
import { approveInBrowser, WANTED_SCOPES } from './browser.ts';

async function askAddress(): Promise<string | undefined> {
  const written = await window.showInputBox({
    title: "Harken's address",
    value: userSetting('url'),
    placeHolder: 'https://harken.example',
    ignoreFocusOut: true,
    validateInput: (text) => (serviceAddress(text) ? undefined : `Enter ${ADDRESS_RULE}.`),
  });
  return serviceAddress(written ?? '');
}

/** Validates the token here, because fetch's error for an invalid header would quote the token. */
const tokenIn = (text: string): string | undefined => /^\s*(?:Bearer\s+)?([\w.-]+)\s*$/i.exec(text)?.[1];

async function askToken(address: string): Promise<string | undefined> {
  const written = await window.showInputBox({
    title: `A token for ${address}`,
    prompt: 'Make one in the dashboard, under Tokens, with the scopes read, write and record.',
    password: true,
    ignoreFocusOut: true,
    validateInput: (text) => (tokenIn(text) ? undefined : 'That is not a Harken token. Copy all of it.'),
  });
  return tokenIn(written ?? '');
}

/** Signs in. The address and token are saved only after the service has accepted the token. */
async function signIn(services: Services, getToken: (address: string) => Promise<string | undefined>): Promise<void> {
  const address = await askAddress();
  const token = address && (await getToken(address));
  if (!address || !token) return;
  const client = createClient({ baseUrl: address, token });
  const { project, scopes } = await client.call(getCurrentToken, {}).catch((error: unknown) => {
    if (!(error instanceof CallError && error.status === 401)) throw error;
    throw new Error(`${address} does not accept that token. Make one in its dashboard, and copy all of it.`);
  });
  await services.setToken(address, token);
  await configureService(address);
  const lacking = WANTED_SCOPES.filter((scope) => !scopes.includes(scope));
  const limits = lacking.length > 0 ? ` The token lacks ${lacking.join(' and ')}: sign in again if you need more.` : '';
  notify('info', `Signed in to the project ${project.name}.${limits}`);
}

async function signOut(services: Services): Promise<void> {
  const address = configuredService();
  if (!address || !(await services.token(address))) return notify('info', 'You are not signed in to a service.');
  await services.setToken(address, undefined);
  notify('info', 'Signed out. The token stays valid until it expires, or you revoke it in the dashboard.', {
    'Open the Dashboard': () => openInBrowser(address),
  });
}

export function registerAccount(services: Services, onUri: Event<Uri>): Disposable {
  return Disposable.from(
    command('signIn', () => signIn(services, (address) => approveInBrowser(address, onUri))),
    command('pasteToken', () => signIn(services, askToken)),
    command('signOut', () => signOut(services)),
    command('openSettings', () => commands.executeCommand('workbench.action.openSettings', '@ext:harken.harken')),
  );
}
