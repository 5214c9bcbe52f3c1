// Opens links to requests, whether they come from another app, are typed, or are clicked in a document or the terminal.
import {
  Disposable,
  DocumentLink,
  type Event,
  env,
  languages,
  Range,
  type TerminalLink,
  type TerminalLinkProvider,
  type TextDocument,
  Uri,
  window,
} from 'vscode';
import type { CaptureDocuments } from '../documents/captures.ts';
import { command, reportErrors } from '../notifications.ts';
import { couldBePrivate, serviceAddress } from '../service/address.ts';
import type { Services } from '../service/services.ts';
import { userSetting } from '../service/settings.ts';
import { type FoundLink, findLinks, type Link, linkInQuery, parseLink } from './parse.ts';

const NO_LINK = "That is not a link to a capture or a request. Copy one from the dashboard, or from an agent's answer.";
const TOOLTIP = 'Open the request in the editor';

/** Finds the links that this extension handles. Dashboard links of other services are left to open in the browser. */
function ourLinks(text: string): FoundLink[] {
  const setting = userSetting('url');
  const isOurs = (service: string): boolean =>
    setting ? service === serviceAddress(setting) : couldBePrivate(service);
  return findLinks(text).filter(({ link, text }) => !/^http/i.test(text) || isOurs(link.service));
}

function documentLinks(document: TextDocument): DocumentLink[] {
  return ourLinks(document.getText()).map(({ text, start }) => {
    const range = new Range(document.positionAt(start), document.positionAt(start + text.length));
    // Encode the arguments here, because VS Code decodes a command's arguments once more than it encodes them.
    const query = encodeURIComponent(JSON.stringify([text]));
    const link = new DocumentLink(range, Uri.from({ scheme: 'command', path: 'harken.openLink', query }));
    link.tooltip = TOOLTIP;
    return link;
  });
}

async function askLink(): Promise<string | undefined> {
  // In a web window, the browser may deny access to the clipboard.
  const copied = await Promise.resolve(env.clipboard.readText()).catch(() => '');
  return window.showInputBox({
    title: 'A link to a request',
    value: parseLink(copied) ? copied.trim() : '',
    placeHolder: 'https://harken.example/captures/…/requests/41',
    validateInput: (text) => (parseLink(text) ? undefined : NO_LINK),
  });
}

export function registerLinks(services: Services, documents: CaptureDocuments, onUri: Event<Uri>): Disposable {
  const open = async (link: Link | undefined): Promise<void> => {
    if (!link) throw new Error(NO_LINK);
    await documents.open(await services.at(link.service), link.capture, link.index);
  };
  const inTerminal: TerminalLinkProvider<TerminalLink & { link: Link }> = {
    provideTerminalLinks: ({ line }) =>
      ourLinks(line).map(({ link, text, start }) => ({
        link,
        startIndex: start,
        length: text.length,
        tooltip: TOOLTIP,
      })),
    handleTerminalLink: ({ link }) => reportErrors(() => open(link)),
  };
  return Disposable.from(
    onUri((uri) => uri.path === '/open' && reportErrors(() => open(linkInQuery(uri.query)))),
    command('openLink', async (given?: unknown) => {
      const text = typeof given === 'string' ? given : await askLink();
      if (text !== undefined) await open(parseLink(text));
    }),
    languages.registerDocumentLinkProvider('*', { provideDocumentLinks: documentLinks }),
    window.registerTerminalLinkProvider(inTerminal),
  );
}
