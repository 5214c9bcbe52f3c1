// Provides connections to the service in the settings or, if none is set, to a private service for each workspace
// folder.
import { type Client, createClient } from '@harken/contract/client';
import { Disposable, type Event, EventEmitter, type SecretStorage, type Uri, window, workspace } from 'vscode';
import { couldBePrivate } from './address.ts';
import { type Attachment, attach, type Credential } from './attach.ts';
import { NotReady } from './not-ready.ts';
import { findProgram } from './program.ts';
import { configuredService, userSetting } from './settings.ts';

export interface Connection {
  /** The service's address or, for a private service, the folder's path, which stays the same when its port changes. */
  readonly source: string;
  readonly url: string;
  readonly client: Client;
}

/**
 * Each token is stored under its service's address, so that changing the settings can never send it to another service.
 */
const tokenKey = (address: string): string => `token:${address}`;

const connection = (source: string, { url, token }: Credential): Connection => ({
  source,
  url,
  client: createClient({ baseUrl: url, token }),
});

export function localFolders(): string[] {
  return (workspace.workspaceFolders ?? []).filter(({ uri }) => uri.scheme === 'file').map(({ uri }) => uri.fsPath);
}

export class Services implements Disposable {
  private readonly changes = new EventEmitter<void>();
  /** Fires when the service, its token or the workspace folders change. */
  readonly onDidChange: Event<void> = this.changes.event;
  private readonly attachments = new Map<string, Attachment>();
  private readonly listeners: Disposable;

  constructor(private readonly secrets: SecretStorage) {
    this.listeners = Disposable.from(
      this.changes,
      secrets.onDidChange(({ key }) => key.startsWith(tokenKey('')) && this.changed()),
      workspace.onDidChangeConfiguration((event) => event.affectsConfiguration('harken') && this.changed()),
      workspace.onDidChangeWorkspaceFolders(() => this.changed()),
      workspace.onDidGrantWorkspaceTrust(() => this.changed()),
    );
  }

  async token(address: string): Promise<string | undefined> {
    return this.secrets.get(tokenKey(address));
  }

  async setToken(address: string, token: string | undefined): Promise<void> {
    await (token ? this.secrets.store(tokenKey(address), token) : this.secrets.delete(tokenKey(address)));
  }

  /**
   * Returns the service's address or the workspace folders, without starting anything. Throws rather than returning an
   * empty list.
   */
  sources(): string[] {
    const address = configuredService();
    if (address) return [address];
    if (localFolders().length === 0)
      throw new NotReady('noFolder', 'No service is set and no folder is open. Sign in, or open a folder.');
    if (!workspace.isTrusted)
      throw new NotReady('untrusted', 'The private service runs only in a trusted workspace. Trust it, or sign in.');
    return localFolders();
  }

  async connect(source: string): Promise<Connection> {
    if (!this.sources().includes(source))
      throw new Error(
        `This came from ${source}, which this window no longer uses. Open it again from the Harken view.`,
      );
    if (!configuredService()) return connection(source, await this.attached(source));
    const token = await this.token(source);
    if (!token) throw new NotReady('signedOut', `You are not signed in to ${source}. Sign in first.`);
    return connection(source, { url: source, token });
  }

  /**
   * Picks a connection for a command that has no capture. It asks the user only if there are several folders and `file`
   * is in none of them.
   */
  async choose(file?: Uri): Promise<Connection | undefined> {
    const sources = this.sources();
    const home = file && workspace.getWorkspaceFolder(file)?.uri.fsPath;
    const source =
      sources.find((each) => each === home || sources.length === 1) ??
      (await window.showQuickPick(sources, { title: "Which folder's captures?" }));
    return source === undefined ? undefined : this.connect(source);
  }

  /**
   * Returns the connection for a link's address. A link can only select a service that is already in use, so nothing is
   * ever sent to an unknown address.
   */
  async at(address: string): Promise<Connection> {
    const configured = configuredService();
    if (configured === address) return this.connect(address);
    for (const source of !configured && couldBePrivate(address) ? this.sources() : []) {
      const found = await this.connect(source);
      if (found.url === address) return found;
    }
    const used = configured ?? "a private service for the workspace's files";
    throw new Error(
      `This link is for ${address} but this window uses ${used}. Open it in a browser, or sign in there.`,
    );
  }

  dispose(): void {
    this.listeners.dispose();
    for (const { detach } of this.attachments.values()) detach();
  }

  private async attached(folder: string): Promise<Credential> {
    const program = await findProgram(userSetting('command'));
    const running = this.attachments.get(folder);
    if (running) return running.ready;
    const started = attach(program, folder);
    this.attachments.set(folder, started);
    void started.ended.then(() => this.attachments.get(folder) === started && this.attachments.delete(folder));
    return started.ready;
  }

  private changed(): void {
    const wanted = userSetting('url') ? [] : localFolders();
    for (const [folder, { detach }] of this.attachments) {
      if (wanted.includes(folder)) continue;
      this.attachments.delete(folder);
      detach();
    }
    this.changes.fire();
  }
}
