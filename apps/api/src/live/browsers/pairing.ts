// Pairs a browser with a project. The extension generates a secret, and a person approves its hash in the dashboard.
// The secret then works as the code of a link.
import { endPairing, listBrowsers, pairBrowser, unpairBrowser } from '@harken/contract';
import { ApiError, type Handler, handle, type ProjectContext } from '../../operation/index.ts';
import { beginStop } from '../recorders/stop.ts';
import { tellBrowser } from './sockets.ts';
import { findTargets } from './targets.ts';

const DAYS = 90;
const MAX_BROWSERS = 10;

const pair = handle(pairBrowser, ({ name, key }, { services, project, person, auditIds }) =>
  services.sql.begin(async (sql) => {
    const own = await sql`
      select from links join browsers using (id) where (project_key, person_id) = (${project.key}, ${person.id}) and expires_at > now()
    `;
    if (own.length >= MAX_BROWSERS)
      throw new ApiError(
        422,
        'too_many',
        `You have ${MAX_BROWSERS} browsers paired with this project. Unpair one first.`,
      );
    const [link] = await sql<{ id: string }[]>`
      insert into links (code_hash, operation, project_key, person_id, sealed_arguments, once, expires_at)
      values (decode(${key}, 'hex'), ${pairBrowser.name}, ${project.key}, ${person.id}, '', false, now() + make_interval(days => ${DAYS}))
      on conflict do nothing returning id
    `;
    if (!link)
      throw new ApiError(
        409,
        'already_paired',
        'This request was approved already. To pair again, start in the extension.',
      );
    await sql`insert into browsers (id, name) values (${link.id}, ${name})`;
    auditIds(link.id);
    return link;
  }),
);

const list = handle(listBrowsers, async (_input, context) => {
  const { services, project, person } = context;
  const rows = await services.sql<{ id: string; name: string; pairedAt: Date; expiresAt: Date; online: boolean }[]>`
    select id, name, paired_at as "pairedAt", expires_at as "expiresAt", coalesce(connected_until > now(), false) as online
    from links join browsers using (id)
    where (project_key, person_id) = (${project.key}, ${person.id}) and expires_at > now() order by paired_at
  `;
  const connected = await findTargets(services.sql, context);
  return {
    items: rows.map((row) => ({
      ...row,
      pairedAt: row.pairedAt.toISOString(),
      expiresAt: row.expiresAt.toISOString(),
      targets: connected
        .filter(({ browserId }) => browserId === row.id)
        .map((target) => ({ ...target, recording: (target.isRecorded && target.capture) || undefined })),
    })),
  };
});

async function unpair(
  { services, project, person, auditIds }: ProjectContext,
  id: string,
): Promise<Record<string, never>> {
  const { sql } = services;
  const recorded = await sql<
    { key: number }[]
  >`select capture_key as key from browser_recordings where browser_id = ${id}`;
  const { count } = await sql`
    delete from links where id = ${id} and operation = ${pairBrowser.name} and (project_key, person_id) = (${project.key}, ${person.id})
  `;
  if (count === 0) throw new ApiError(404, 'browser_not_found', 'You have no paired browser with that id.');
  auditIds(id);
  for (const { key } of recorded) await beginStop(services, key, 0);
  await tellBrowser(sql, id);
  return {};
}

export const pairingHandlers: readonly Handler[] = [
  pair,
  list,
  handle(unpairBrowser, ({ id }, context) => unpair(context, id)),
  handle(endPairing, (_input, context) => unpair(context, context.linkId)),
];
