// Harken as one of the editor's MCP servers.
import { createHash } from 'node:crypto';
import { homedir } from 'node:os';
import { basename } from 'node:path';
import {
  commands,
  type Disposable,
  lm,
  McpHttpServerDefinition,
  type McpServerDefinition,
  McpStdioServerDefinition,
  Uri,
  workspace,
} from 'vscode';
import { serviceAddress } from './service/address.ts';
import { privateArguments } from './service/attach.ts';
import { findProgram } from './service/program.ts';
import { localFolders, type Services } from './service/services.ts';
import { configuredService, userSetting } from './service/settings.ts';

/** The editor caches these outside secret storage, so they hold no token. */
async function definitions(services: Services): Promise<McpServerDefinition[]> {
  if (userSetting('url')) {
    const address = serviceAddress(userSetting('url'));
    if (!address) return [];
    // Another token can have other tools, and a new version makes the editor list them again.
    const version = createHash('sha256')
      .update((await services.token(address)) ?? '')
      .digest('hex')
      .slice(0, 8);
    return [new McpHttpServerDefinition('Harken', Uri.parse(`${address}/mcp`), {}, version)];
  }
  const folders = workspace.isTrusted ? localFolders() : [];
  return folders.map((folder, position) => {
    // The editor tells servers apart by their labels, and two folders can have one name.
    const label = folders.length > 1 ? `Harken ${position + 1} (${basename(folder)})` : 'Harken';
    return new McpStdioServerDefinition(label, 'harken', privateArguments(folder));
  });
}

/** Runs as the editor starts a server. */
async function resolve(services: Services, server: McpServerDefinition): Promise<McpServerDefinition | undefined> {
  if (server instanceof McpStdioServerDefinition) {
    const started = new McpStdioServerDefinition(server.label, await findProgram(userSetting('command')), server.args);
    started.cwd = Uri.file(homedir());
    return started;
  }
  const before = configuredService();
  if (before && !(await services.token(before))) await commands.executeCommand('harken.signIn');
  // The address and the token are read together, since signing in can change the service.
  const address = configuredService();
  const token = address && (await services.token(address));
  if (!token) throw new Error('You are not signed in to Harken. Run "Harken: Sign In", and start the server again.');
  const headers = { Authorization: `Bearer ${token}` };
  return new McpHttpServerDefinition(server.label, Uri.parse(`${address}/mcp`), headers, server.version);
}

export function registerMcp(services: Services): Disposable {
  return lm.registerMcpServerDefinitionProvider('harken', {
    onDidChangeMcpServerDefinitions: services.onDidChange,
    provideMcpServerDefinitions: () => definitions(services),
    resolveMcpServerDefinition: (server) => resolve(services, server),
  });
}
