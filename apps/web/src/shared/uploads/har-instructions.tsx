import { type ReactNode, useState } from 'react';
import { Tabs } from '../../ui/tabs.tsx';

const REPRODUCE = 'Reload the page, and repeat the steps that cause the problem.';
const OPEN_TOOLS = 'Press F12, or ⌥⌘I on a Mac, and open the **Network** tab.';

const CHROMIUM = {
  steps: [
    OPEN_TOOLS,
    'Tick **Keep log**, or **Preserve log** in older versions, so that a redirect does not clear it.',
    REPRODUCE,
    "Click **Export HAR**, the down arrow in the tab's toolbar.",
  ],
  note: 'That export is sanitized: it has no cookies or Authorization headers. To debug a sign-in, tick **Allow to generate HAR with sensitive data** under **Network** in the preferences of DevTools, and then choose **Export HAR (with sensitive data)**.',
};

const BROWSERS = {
  Chrome: CHROMIUM,
  Edge: CHROMIUM,
  Firefox: {
    steps: [
      OPEN_TOOLS,
      "In the tab's gear menu, tick **Persist Logs**.",
      REPRODUCE,
      'In the same menu, choose **Save All As HAR**.',
    ],
    note: 'The file contains your cookies and tokens, so delete it after you upload it.',
  },
  Safari: {
    steps: [
      'In **Settings**, under **Advanced**, tick **Show features for web developers**.',
      'Press ⌥⌘I, open the **Network** tab, and turn on **Preserve Log** in its filter options.',
      REPRODUCE,
      "Click **Export** in the tab's toolbar.",
    ],
    note: 'The file contains your cookies and tokens, so delete it after you upload it.',
  },
};

type Browser = keyof typeof BROWSERS;

const TABS = (['Chrome', 'Edge', 'Firefox', 'Safari'] as const).map((value) => ({ value, label: value }));

/**
 * Detects the user's browser. The order matters, because Edge's user agent also contains "Chrome", and Chrome's
 * contains "Safari".
 */
function ownBrowser(): Browser {
  if (navigator.userAgent.includes('Edg/')) return 'Edge';
  return TABS.find(({ value }) => navigator.userAgent.includes(`${value}/`))?.value ?? 'Chrome';
}

function emphasised(text: string): ReactNode {
  return text.split('**').map((part, at) => (at % 2 === 1 ? <strong key={part}>{part}</strong> : part));
}

export function HarInstructions(): ReactNode {
  const [browser, setBrowser] = useState(ownBrowser);
  const { steps, note } = BROWSERS[browser];
  return (
    <div className="saving-steps">
      <h2>How to save a HAR file</h2>
      <Tabs label="Browser" tabs={TABS} value={browser} onChange={setBrowser}>
        <ol>
          {steps.map((step) => (
            <li key={step}>{emphasised(step)}</li>
          ))}
        </ol>
        <p className="muted">{emphasised(note)}</p>
      </Tabs>
    </div>
  );
}
