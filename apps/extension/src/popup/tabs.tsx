import type { ReactNode } from 'react';
import { originOf } from '../text.ts';
import type { Background } from './background.ts';

function TabRow({ tab, view, call, service }: Background & { tab: chrome.tabs.Tab; service: string }): ReactNode {
  const { id: tabId = -1, title = '', url } = tab;
  const connected = view.connected.find((each) => each.tabId === tabId);
  const origin = originOf(url);
  const mayScript = origin !== undefined && origin !== originOf(service);
  if (!connected && !mayScript) return null;
  return (
    <li aria-label={title}>
      <div className="row">
        <span className="grow">
          <bdi className="line">{title}</bdi>
          <small className="line">{url}</small>
        </span>
        {connected && (
          <button
            type="button"
            title="Then click an element of the page"
            onClick={() => void call({ type: 'pick', tabId }).then(closePopup)}
          >
            Pick
          </button>
        )}
        <button
          type="button"
          className={connected ? undefined : 'primary'}
          onClick={() => void call({ type: connected ? 'disconnect' : 'connect', tabId })}
        >
          {connected ? 'Disconnect' : 'Connect'}
        </button>
      </div>
      {connected && mayScript && (
        <label className="row">
          <input
            type="checkbox"
            checked={connected.scriptsFor === origin}
            onChange={({ target }) => void call({ type: 'scripts', tabId, origin: target.checked ? origin : null })}
          />
          <span className="line">Allow scripts on {new URL(origin).host}</span>
        </label>
      )}
      {connected && (
        <label className="row">
          <input
            type="checkbox"
            checked={connected.mayLeave ?? false}
            onChange={({ target }) => void call({ type: 'leaving', tabId, isAllowed: target.checked })}
          />
          <span className="line">Allow leaving {new URL(connected.origin).host}</span>
        </label>
      )}
    </li>
  );
}

/** Closes the popup so that it does not cover the page. If the popup was opened as a tab, it stays open. */
async function closePopup(): Promise<void> {
  if (!(await chrome.tabs.getCurrent())) window.close();
}

export function Tabs(props: Background & { service: string }): ReactNode {
  const { tabs, view, service } = props;
  const hasPages = tabs.some(({ url }) => ![undefined, originOf(service)].includes(originOf(url)));
  return (
    <section>
      <h2>Tabs</h2>
      <ul>
        {tabs.map((tab) => (
          <TabRow key={tab.id} {...props} tab={tab} />
        ))}
      </ul>
      {view.connected.length > 0 ? (
        <small>
          A script runs as you, and can read what redaction hides, such as cookies and tokens. Allowing scripts ends
          when the tab leaves the site. If you allow leaving, your agents can open and record any site where you are
          signed in.
        </small>
      ) : (
        <small>
          {hasPages
            ? "Your agents can read a connected tab's console, record its traffic, and open other pages of the same site in it."
            : 'Open the page that you want to connect.'}
        </small>
      )}
    </section>
  );
}
