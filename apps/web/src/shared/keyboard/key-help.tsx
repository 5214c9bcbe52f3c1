import type { ReactNode } from 'react';
import { CloseButton, Dialog } from '../../ui/dialog.tsx';
import { PALETTE_KEY } from './palette-key.ts';

const GROUPS = {
  Anywhere: [
    { keys: [PALETTE_KEY], does: 'Open the command palette' },
    { keys: ['/'], does: "Go to the page's filter or search box" },
    { keys: ['Esc'], does: 'Close a request, menu or dialog' },
    { keys: ['?'], does: 'Show these keys' },
  ],
  'In the table of requests': [
    { keys: ['↓', 'j'], does: 'Next request' },
    { keys: ['↑', 'k'], does: 'Previous request' },
    { keys: ['Home', 'End'], does: 'First or last request' },
    { keys: ['Page Up', 'Page Down'], does: 'Move one page up or down' },
    { keys: ['Enter'], does: 'Open the request' },
  ],
};

export function KeyHelp({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Dialog title="Keyboard shortcuts" className="key-help" lightDismiss onClose={onClose}>
      {(close) => (
        <>
          {Object.entries(GROUPS).map(([title, lines]) => (
            <div key={title}>
              <h3>{title}</h3>
              <dl>
                {lines.map(({ keys, does }) => (
                  <div key={does}>
                    <dt>{does}</dt>
                    <dd>
                      {keys.map((key) => (
                        <kbd key={key}>{key}</kbd>
                      ))}
                    </dd>
                  </div>
                ))}
              </dl>
            </div>
          ))}
          <CloseButton onClick={close} />
        </>
      )}
    </Dialog>
  );
}
