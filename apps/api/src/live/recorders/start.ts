import { randomUUID } from 'node:crypto';
import { RECORDING_DEFAULTS } from '@harken/analyzer/recorder';
import { postBatch, type startRecording } from '@harken/contract';
import type { z } from 'zod';
import { createLink } from '../../identity/links/links.ts';
import { notesOf } from '../../operation/budget.ts';
import type { ProjectContext } from '../../operation/index.ts';
import { randomCode } from '../../platform/keys/codes.ts';
import { captureUrl } from '../../store/captures/links.ts';
import { assignTabs, awaitBrowser, type Tabs } from '../browsers/recording.ts';
import { proxyAccess } from '../proxy/access.ts';
import { openRecording } from './open.ts';

const HOUR = 3_600_000;

type Asked = Omit<z.output<typeof startRecording.input>, 'target' | 'recorder'>;

/** Starts a recording for the shared proxy, for the caller's own recorder, or for a browser's tabs. */
export async function start(
  context: ProjectContext,
  { name, duration = HOUR, secretNames, keepOriginals, ...options }: Asked,
  recorder: 'shared' | 'own' | Tabs,
): Promise<z.output<typeof startRecording.output>> {
  const id = randomUUID();
  const tabs = typeof recorder === 'object' ? recorder : undefined;
  // The link lasts longer than the recording, so that the last batches can arrive after it stops.
  const link = await createLink(context, postBatch, { capture: id }, { seconds: (duration + HOUR) / 1000 });
  const password = recorder === 'shared' ? randomCode() : undefined;
  const opened = await openRecording(context, {
    id,
    name: name?.trim() || `recording-${new Date().toISOString().replace(/[-:]|\.\d+/g, '')}`,
    source: tabs ? 'browser' : password ? 'proxy' : 'recorder',
    options: { ...RECORDING_DEFAULTS, ...options },
    duration,
    secretNames,
    keepOriginals,
    access: { password, link: link.url.split('/').at(-1) },
    alongside: tabs && ((sql, key) => assignTabs(sql, key, tabs)),
  });
  const started = {
    id,
    capture: id,
    name: opened.name,
    url: captureUrl(context.services.settings, id),
    stopsAt: opened.stopsAt.toISOString(),
  };
  if (tabs) {
    const hasBegun = await awaitBrowser(context, opened.key, tabs);
    const late = 'The browser has not answered yet. It begins to record when it does.';
    return {
      ...started,
      notes: notesOf(!hasBegun && late, 'What the page loaded before is not in it: reload the tab for that.'),
    };
  }
  if (!password) return { ...started, recorderUrl: link.url };
  const example =
    'For example: curl --proxy PROXY_URL --cacert CA_FILE https://…  Private addresses are reached only if the operator allows them; `harken record` reaches your own.';
  return { ...started, ...(await proxyAccess(context, password)), notes: [example] };
}
