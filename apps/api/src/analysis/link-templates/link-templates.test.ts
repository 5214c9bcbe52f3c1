import { getLinkTemplates, setLinkTemplates } from '@harken/contract';
import { expect, onTestFinished, test } from 'vitest';
import { startTestApp } from '../../testing/index.ts';
import { linksFor } from './links.ts';
import { loadLinkTemplates } from './load.ts';

const logs = 'https://logs.example.test/search?q={requestId}';
const trace = 'https://jaeger.example.test/trace/{traceId}';

test('an admin sets, keeps and removes each template, and only for one project', async () => {
  const app = await startTestApp();
  onTestFinished(() => app.close());
  const [{ admin, key }, other] = [await app.project(), await app.project()];

  expect(await admin.call(setLinkTemplates, { logs: ` ${logs} ` })).toEqual({ logs, trace: null });
  expect(await admin.call(setLinkTemplates, { trace })).toEqual({ logs, trace });
  expect(await admin.call(setLinkTemplates, { logs: '' })).toEqual({ logs: null, trace });
  expect(await loadLinkTemplates(app.services.sql, key)).toEqual({ logs: null, trace });
  expect(await other.admin.call(getLinkTemplates, {})).toEqual({ logs: null, trace: null });
});

test.each([
  ['javascript:alert({requestId})', 'must start with http'],
  ['https:///{requestId}', 'must start with http'],
  ['https://{requestId}.example.test/', 'in its host'],
  ['https://logs.example.test{requestId}', 'in its host'],
  ['https://logs.example.test:{to}/{requestId}', 'in its host'],
  ['https://me:secret@logs.example.test/{requestId}', 'password'],
  ['https://logs.example.test/?q=id {requestId}', '%20'],
  ['https://logs.example.test:port/{requestId}', 'valid URL'],
  ['https://logs.example.test/{requestId}?at={date}', 'only the placeholders'],
  ['https://logs.example.test/{traceId}', 'must contain {requestId}'],
])('the template %s is refused', (template, reason) => {
  expect(setLinkTemplates.input.safeParse({ logs: template }).error?.issues[0]?.message).toContain(reason);
});

test('a link has the ids and the times, and other braces stay as they are', () => {
  const timed = 'https://logs.example.test/?q={app="shop"}+{requestId}&at={time}&from={from}&to={to}';
  const templates = setLinkTemplates.input.parse({ logs: timed, trace });
  expect(linksFor(templates, { requestId: 'r-1', traceId: 'abc', time: 600_000.4 })).toEqual([
    {
      label: 'Logs',
      url: 'https://logs.example.test/?q={app="shop"}+r-1&at=1970-01-01T00:10:00.000Z&from=300000&to=900000',
    },
    { label: 'Trace', url: 'https://jaeger.example.test/trace/abc' },
  ]);
  expect(linksFor(templates, { requestId: 'r-1', time: null })).toEqual([]);
  expect(linksFor({ logs: null, trace: null }, { requestId: 'r-1', traceId: 'abc' })).toEqual([]);
});

test('a captured id stays text', () => {
  expect(linksFor({ logs, trace }, { requestId: "a&b=/#')$&{traceId}" })).toEqual([
    { label: 'Logs', url: 'https://logs.example.test/search?q=a%26b%3D%2F%23%27%29%24%26%7BtraceId%7D' },
  ]);
});

test.each(['REDACTED_token_0123456789ab', 'Root=REDACTED_token_0123456789ab', '', '..', '\ud800', 'x'.repeat(300)])(
  'an id that cannot be looked up gets no link (%#)',
  (id) => expect(linksFor({ logs, trace }, { requestId: id, traceId: id })).toEqual([]),
);
