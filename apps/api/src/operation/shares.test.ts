import {
  analyzePerformance,
  compareCaptures,
  compareRequests,
  deleteRequests,
  diagnoseCapture,
  downloadCapture,
  getInitiator,
  listCaptures,
  listTableEvents,
  searchRequests,
} from '@harken/contract';
import { expect, onTestFinished, test, vi } from 'vitest';
import { diagnoseQueued } from '../team/problems/backlog.ts';
import { smallHar, startTestApp, upload } from '../testing/index.ts';

async function stage(env = {}) {
  const app = await startTestApp({ env });
  onTestFinished(app.close);
  const [busy, quiet] = await Promise.all(
    [0, 1].map(async () => {
      const project = await app.project();
      const token = await project.admin.token(project, ['read', 'write', 'manage']);
      return { token, capture: (await upload(token, smallHar(200, 500))).id };
    }),
  );
  /** Runs `work` while every query of a table waits. */
  const whileLocked = (table: string, work: () => Promise<unknown>) =>
    app.services.db.transaction(async (locking) => {
      await locking.execute(`lock table ${table}`);
      await work();
    });
  return { services: app.services, busy, quiet, whileLocked };
}

test("one member's slow searches get 429 past a short queue, and hold up neither other projects nor quick calls", async () => {
  const { busy, quiet, whileLocked } = await stage();
  const statuses: string[] = [];
  let searches: Promise<unknown>[] = [];
  await whileLocked('bodies', async () => {
    searches = Array.from({ length: 30 }, async () => {
      const reply = await busy.token.send(searchRequests, { capture: busy.capture, filter: 'body:/x+y/' });
      statuses.push(`${reply.status} ${reply.headers.get('retry-after')}`);
    });
    await expect.poll(() => statuses, { timeout: 30_000 }).toEqual(Array(19).fill('429 5'));
    for (const { token } of [quiet, busy]) expect((await token.call(listCaptures, {})).total).toBe(1);
    expect((await quiet.token.call(searchRequests, { capture: quiet.capture, filter: 'status:500' })).total).toBe(1);
  });
  await Promise.all(searches);
  expect(statuses.slice(19)).toEqual(Array(11).fill('200 null'));
});

test('comparisons that pile up get 429', async () => {
  const { busy, whileLocked } = await stage();
  const compare = () => busy.token.send(compareCaptures, { base: busy.capture, head: busy.capture });
  await compare();
  let replies: Promise<Response>[] = [];
  await whileLocked('bodies', async () => {
    replies = Array.from({ length: 11 }, compare);
    expect((await Promise.race(replies)).status).toBe(429);
  });
  expect((await Promise.all(replies)).filter(({ ok }) => ok)).toHaveLength(10);
});

test('reads of a whole capture count as scans, and a waiting comparison holds no room for large bodies', async () => {
  const {
    busy: { capture, token },
    services,
    whileLocked,
  } = await stage();
  const scans = vi.spyOn(services.lanes.scans, 'run');
  const filter = 'body:/x+y/';
  await token.call(listTableEvents, { capture, filter });
  await token.call(getInitiator, { capture, index: 1 });
  await token.call(deleteRequests, { capture, filter, dryRun: true });
  await (await token.send(downloadCapture, { capture, filter })).text();
  expect(scans).toHaveBeenCalledTimes(4);

  await services.sql`update entries set weight = ${2 ** 24}`;
  const compare = () => token.send(compareCaptures, { base: capture, head: capture });
  await token.call(diagnoseCapture, { capture });
  const [tasks, room] = [vi.spyOn(services.workers, 'run'), vi.spyOn(services.lanes.bodyBytes, 'run')];
  let replies: Promise<Response>[] = [];
  await whileLocked('bodies', async () => {
    replies = [compare(), compare()];
    await expect.poll(() => tasks.mock.calls.length).toBe(2);
    replies.push(token.send(compareRequests, { head: capture, baseIndex: 0, headIndex: 1 }));
    await expect.poll(() => tasks.mock.calls.length).toBe(3);
    expect(room).not.toHaveBeenCalled();
  });
  expect((await Promise.all(replies)).map(({ status }) => status)).toEqual([200, 200, 200]);
  expect(room).toHaveBeenCalledOnce();
});

test('a timeout blames a pattern only if the caller gave one', async () => {
  const { busy, whileLocked } = await stage({ HARKEN_QUERY_TIMEOUT_MS: '700' });
  const { capture, token } = busy;
  await token.call(diagnoseCapture, { capture });
  await whileLocked('entries', () =>
    Promise.all([
      expect(token.call(analyzePerformance, { capture })).rejects.toThrow(/0\.7 s\. Ask about fewer/),
      expect(token.call(searchRequests, { capture, filter: 'url:/a+b/' })).rejects.toThrow('Simplify its pattern'),
    ]),
  );
});

test('a large capture is diagnosed in the background only once the uploads are done, or it has waited a minute', async () => {
  const { services } = await stage();
  const diagnosed = async () => {
    await diagnoseQueued(services, new AbortController().signal);
    return (await services.sql`select from diagnoses`).length;
  };
  await services.sql`update captures set entry_count = 10000 where key = (select min(key) from captures)`;
  services.lanes.uploads.push(1);
  expect(await diagnosed()).toBe(1);
  await services.sql`update diagnosis_queue set due_at = now() - interval '61 s'`;
  expect(await diagnosed()).toBe(2);
});
