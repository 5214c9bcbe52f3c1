import { randomUUID } from 'node:crypto';
import type { RecordingOptions } from '@harken/analyzer/recorder';
import { ApiError, type ProjectContext } from '../../operation/index.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { hashCode } from '../../platform/keys/codes.ts';
import { randomKey, seal } from '../../platform/keys/seal.ts';
import { VERSION } from '../../platform/version.ts';
import { typedTextCleaner } from '../../store/captures/typed-text.ts';
import { originalsKeyPlace, saveOriginalsKey } from '../../store/handles/originals.ts';
import { requireRoom } from '../../store/space/quota.ts';
import { type OpenRecording, recordingPlace } from './keys.ts';

const MAX_OPEN = 50;

export interface NewRecording {
  readonly id?: string;
  readonly name: string;
  /** `proxy` means the shared proxy. `recorder` means any other recorder that is not a browser. */
  readonly source: 'proxy' | 'recorder' | 'browser' | 'replay' | 'mock';
  readonly options: RecordingOptions;
  readonly duration: number;
  readonly secretNames?: string[];
  readonly keepOriginals?: boolean;
  readonly access?: OpenRecording['access'];
  /** An existing key to use for the recording, instead of a new random one. */
  readonly ownKey?: Buffer;
  /** Runs in the transaction that opens the recording, so throwing cancels the whole thing. */
  readonly alongside?: (sql: Transaction, key: number) => Promise<void>;
}

export async function openRecording(
  context: Pick<ProjectContext, 'services' | 'project' | 'auditIds'> &
    Partial<Pick<ProjectContext, 'person' | 'tokenId'>>,
  opening: NewRecording,
): Promise<{ id: string; key: number; name: string; stopsAt: Date }> {
  const { services, project, person, tokenId = null } = context;
  const { keys } = services;
  const { id = randomUUID(), source, options, duration, secretNames = [], access } = opening;
  await requireRoom(context);
  const [ownKey, handleKey] = [opening.ownKey ?? randomKey(), await keys.handleKey(project.key)];
  return services.sql.begin(async (sql) => {
    const [{ count }] = await sql<
      [{ count: number }]
    >`select count(*)::int from recordings where project_key = ${project.key}`;
    if (count >= MAX_OPEN)
      throw new ApiError(422, 'too_many', `A project has at most ${MAX_OPEN} open recordings. Stop one first.`);
    const name = (await typedTextCleaner(sql, context, { projectKey: project.key, key: -1 }, handleKey, []))(
      opening.name,
    );
    const [{ key }] = await sql<[{ key: number }]>`
      insert into captures (id, project_key, name, state, source, entry_count, failed_count, partial, warnings, log, created_by, created_at, redaction_version)
      values (${id}, ${project.key}, ${name}, 'open', ${source}, 0, 0, false, '{}',
        ${JSON.stringify({ version: '1.2', creator: { name: 'Harken', version: VERSION } })}, ${person?.id ?? null}, clock_timestamp(), ${project.redactionVersion})
      returning key
    `;
    const [{ stopsAt }] = await sql<[{ stopsAt: Date }]>`
      insert into recordings (project_key, capture_key, options, secret_names, wrapped, sealed_access, password_hash, token_id, stops_at)
      values (${project.key}, ${key}, ${JSON.stringify(options)}, ${secretNames}::text[], ${keys.wrap(ownKey, recordingPlace(id))},
        ${access ? seal(ownKey, JSON.stringify(access), 'access') : null}, ${access?.password ? hashCode(access.password) : null}, ${tokenId},
        now() + make_interval(secs => ${duration / 1000}))
      returning stops_at as "stopsAt"
    `;
    if (opening.keepOriginals ?? project.keepOriginals)
      await saveOriginalsKey(
        sql,
        { projectKey: project.key, key },
        keys.wrap(randomKey(), originalsKeyPlace(project.id, id)),
      );
    await opening.alongside?.(sql, key);
    context.auditIds(id);
    return { id, key, name, stopsAt };
  });
}
