import { ConfigurationTarget, workspace } from 'vscode';
import { ADDRESS_RULE, serviceAddress } from './address.ts';

/**
 * Reads a user-level setting. Workspace settings are ignored, because a cloned repository must not decide where traffic
 * is sent or which program runs.
 */
export function userSetting(name: 'url' | 'command'): string {
  const value = workspace.getConfiguration('harken').inspect<unknown>(name)?.globalValue;
  return typeof value === 'string' ? value.trim() : '';
}

/** Returns the address of the configured service, or undefined if none is set. */
export function configuredService(): string | undefined {
  const written = userSetting('url');
  const address = serviceAddress(written);
  if (written && !address)
    throw new Error(`The setting harken.url must be ${ADDRESS_RULE}. Correct or clear the setting.`);
  return address;
}

export async function configureService(address: string): Promise<void> {
  await workspace.getConfiguration('harken').update('url', address, ConfigurationTarget.Global);
}
