import { listBrowsers, unpairBrowser } from '@harken/contract';
import type { ReactNode } from 'react';
import { refresh } from '../../../data/client.ts';
import { useAction } from '../../../data/hooks.ts';
import { useProject } from '../../../data/session.ts';
import { Snippet } from '../../../ui/copy.tsx';
import { ConfirmButton } from '../../../ui/dialog.tsx';
import { formatDateTime } from '../../../ui/format.ts';
import type { Browser } from './browser-page.tsx';

function Pairing({ browser: { id, name, online, pairedAt, expiresAt } }: { browser: Browser }): ReactNode {
  const project = useProject().id;
  const unpair = useAction(unpairBrowser, () => refresh(listBrowsers));
  return (
    <li className="row">
      <strong>{name}</strong>
      <span className="grow muted">
        {online ? 'online' : 'offline'} · paired {formatDateTime(pairedAt)}, until {formatDateTime(expiresAt)}
      </span>
      <ConfirmButton
        label="Unpair"
        title={`Unpair ${name}?`}
        action={unpair}
        onConfirm={() => unpair.mutate({ project, id })}
      >
        This disconnects the browser's tabs and stops its recordings.
      </ConfirmButton>
    </li>
  );
}

export function Pairings({ browsers }: { browsers: Browser[] }): ReactNode {
  return (
    <section>
      <h2>Your paired browsers</h2>
      <ul className="form">
        {browsers.map((browser) => (
          <Pairing key={browser.id} browser={browser} />
        ))}
      </ul>
    </section>
  );
}

export function Install({ isOpen }: { isOpen: boolean }): ReactNode {
  return (
    <details open={isOpen}>
      <summary>Get the extension</summary>
      <div className="form install">
        <p>
          <a href="extension/harken-chrome.zip">For Chrome and Edge</a>: unzip it, open <code>chrome://extensions</code>
          , switch on Developer mode, and press Load unpacked.
        </p>
        <p>
          <a href="extension/harken-firefox.zip">For Firefox</a>: open <code>about:debugging</code>, then This Firefox,
          and press Load Temporary Add-on. The add-on stays installed until Firefox closes.
        </p>
        <p>Then press Harken's button in the toolbar, and choose Pair.</p>
        <Snippet label="Harken's address" text={document.baseURI.replace(/\/$/, '')} />
      </div>
    </details>
  );
}
