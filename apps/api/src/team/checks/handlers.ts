import {
  acceptChanges,
  getCheck,
  listAcceptedChanges,
  listBaselines,
  pinBaseline,
  unpinBaseline,
  withdrawAcceptedChange,
} from '@harken/contract';
import { and, desc, eq } from 'drizzle-orm';
import { ApiError, type FeatureFactory, handle, requireUnchanged } from '../../operation/index.ts';
import { projectOfId } from '../../operation/project-of-id.ts';
import { readTraffic } from '../../operation/read-traffic.ts';
import { findAndLockCapture, findCapture, requireClosed, requireId } from '../../store/captures/find.ts';
import { idIn } from '../../store/captures/links.ts';
import { typedTextCleaner } from '../../store/captures/typed-text.ts';
import { run } from './run.ts';
import { accept, findCheck, keepCheck, requireRead, showCheck, withAccepted } from './store.ts';
import { acceptedChanges, baselines } from './tables.ts';

const MAX_LISTED = 1000;

const get = handle(getCheck, (input, context) =>
  readTraffic(context, async (sql) => showCheck(sql, context, await findCapture(sql, context, input.capture))),
);

const acceptAll = handle(acceptChanges, (input, context) => {
  requireRead(context);
  requireId(input.capture, 'Accepting');
  return context.services.sql.begin(async (sql) => {
    const capture = await findAndLockCapture(sql, context, input.capture);
    const check = await findCheck(sql, capture);
    if (check) {
      await accept(sql, capture.projectKey, check, check.report.items, context.person.email);
      const items = await withAccepted(sql, capture.projectKey, check, check.report.items);
      await keepCheck(sql, capture, { ...check, report: { ...check.report, items } });
    }
    return showCheck(sql, context, capture);
  });
});

const listAccepted = handle(listAcceptedChanges, async (_input, { services, project }) => {
  const rows = await services.db
    .select()
    .from(acceptedChanges)
    .where(eq(acceptedChanges.projectKey, project.key))
    .orderBy(desc(acceptedChanges.createdAt))
    .limit(MAX_LISTED);
  return { items: rows.map((row) => ({ ...row, createdAt: row.createdAt.toISOString() })) };
});

const withdraw = handle(withdrawAcceptedChange, async ({ id }, { services, project, auditIds }) => {
  const [gone] = await services.db
    .delete(acceptedChanges)
    .where(and(eq(acceptedChanges.projectKey, project.key), eq(acceptedChanges.id, id)))
    .returning({ id: acceptedChanges.id });
  if (!gone)
    throw new ApiError(
      404,
      'change_not_found',
      'This project has no accepted change with that id. It may have been withdrawn.',
    );
  auditIds(gone.id);
  return {};
});

const pin = handle(pinBaseline, async (input, context) => {
  requireId(input.capture, 'Pinning');
  const { services, project, person } = context;
  const key = await services.keys.handleKey(project.key);
  return services.sql.begin(async (sql) => {
    const capture = await findAndLockCapture(sql, context, input.capture);
    requireClosed(capture, 'Pinning');
    const check = await findCheck(sql, capture);
    const typed = [input.repository ?? check?.repository ?? '', input.name ?? check?.name ?? capture.name];
    const [repository = '', name = ''] = typed.map(await typedTextCleaner(sql, context, capture, key, typed));
    // Lock the project, because there may be no pin to lock yet and two people may pin at once.
    await sql`select from projects where key = ${project.key} for no key update`;
    const [earlier] = await sql<{ id: string }[]>`
      select capture_id as id from baselines where (project_key, repository, name) = (${project.key}, ${repository}, ${name})
    `;
    requireUnchanged(input.expected, { capture: earlier?.id });
    const [{ at }] = await sql<[{ at: Date }]>`
      insert into baselines (project_key, repository, name, capture_key, capture_id, by)
      values (${project.key}, ${repository}, ${name}, ${capture.key}, ${capture.id}, ${person.email})
      on conflict (project_key, repository, name) do update set capture_key = excluded.capture_key, capture_id = excluded.capture_id,
        by = excluded.by, created_at = now()
      returning created_at as at
    `;
    return { capture: capture.id, repository, name, by: person.email, createdAt: at.toISOString() };
  });
});

const unpin = handle(unpinBaseline, (input, context) => {
  requireId(input.capture, 'Unpinning');
  return context.services.sql.begin(async (sql) => {
    // Delete by the capture's id without looking it up, because a pin remains after its capture is deleted.
    const id = idIn(input.capture) ?? '';
    const { count } =
      await sql`delete from baselines where project_key = ${context.project.key} and capture_id = ${id}`;
    if (count === 0) await findCapture(sql, context, id);
    else context.auditIds(id);
    return {};
  });
});

const listPinned = handle(listBaselines, async (_input, { services, project }) => {
  const rows = await services.db
    .select()
    .from(baselines)
    .where(eq(baselines.projectKey, project.key))
    .orderBy(baselines.repository, baselines.name)
    .limit(MAX_LISTED);
  return {
    items: rows.map((pin) => ({
      ...pin,
      capture: pin.captureId,
      deleted: pin.captureKey === null || undefined,
      createdAt: pin.createdAt.toISOString(),
    })),
  };
});

export const checks: FeatureFactory = (services) => ({
  handlers: [run, get, acceptAll, listAccepted, withdraw, pin, unpin, listPinned],
  projectOf: projectOfId((id) => services.sql`select project_key as key from accepted_changes where id = ${id}`),
});
