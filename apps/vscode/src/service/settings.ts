import { ConfigurationTarget, workspace } from 'vscode';
import { ADDRESS_RULE, serviceAddress } from './address.ts';

/** Never the workspace's value: a cloned repository must not choose where traffic goes or what runs. */
export function userSetting(name: 'url' | 'command'): string {
  const value = workspace.getConfiguration('harken').inspect<unknown>(name)?.globalValue;
  return typeof value === 'string' ? value.trim() : '';
}

/** Undefined when no service is set. */
export function configuredService(): string | undefined {
  const written = userSetting('url');
  const address = serviceAddress(written);
  if (written && !address) throw new Error(`The setting harken.url must be ${ADDRESS_RULE}. Correct it, or empty it.`);
  return address;
}

export async function configureService(address: string): Promise<void> {
  await workspace.getConfiguration('harken').update('url', address, ConfigurationTarget.Global);
}
