// Registers Harken as an MCP server in VS Code.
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

/** Lists the server definitions. They contain no token, because VS Code caches them outside its secret storage. */
async function definitions(services: Services): Promise<McpServerDefinition[]> {
  if (userSetting('url')) {
    const address = serviceAddress(userSetting('url'));
    if (!address) return [];
    // A different token may have different tools, and changing the version makes VS Code list the tools again.
    const version = createHash('sha256')
      .update((await services.token(address)) ?? '')
      .digest('hex')
      .slice(0, 8);
    return [new McpHttpServerDefinition('Harken', Uri.parse(`${address}/mcp`), {}, version)];
  }
  const folders = workspace.isTrusted ? localFolders() : [];
  return folders.map((folder, position) => {
    // VS Code identifies servers by label, and two folders can have the same name, so the labels are numbered.
    const label = folders.length > 1 ? `Harken ${position + 1} (${basename(folder)})` : 'Harken';
    return new McpStdioServerDefinition(label, 'harken', privateArguments(folder));
  });
}

/** Adds the program path or the token to a definition. VS Code calls this when it starts the server. */
async function resolve(services: Services, server: McpServerDefinition): Promise<McpServerDefinition | undefined> {
  if (server instanceof McpStdioServerDefinition) {
    const started = new McpStdioServerDefinition(server.label, await findProgram(userSetting('command')), server.args);
    started.cwd = Uri.file(homedir());
    return started;
  }
  const before = configuredService();
  if (before && !(await services.token(before))) await commands.executeCommand('harken.signIn');
  // Read the address again together with the token, because signing in may have changed the service.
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
