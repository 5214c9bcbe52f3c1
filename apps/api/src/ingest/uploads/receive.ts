import { randomUUID } from 'node:crypto';
import type { Uploaded, uploadCapture } from '@harken/contract';
import type { z } from 'zod';
import { ApiError, type ProjectContext, type Upload } from '../../operation/index.ts';
import { randomKey } from '../../platform/keys/seal.ts';
import type { Services } from '../../platform/services.ts';
import { captureUrl } from '../../store/captures/links.ts';
import { originalsKeyPlace, saveOriginalsKey } from '../../store/handles/originals.ts';
import { reclaimSpace } from '../../store/space/disk.ts';
import { quotaOf, requireRoom } from '../../store/space/quota.ts';
import { UploadQueue } from './queue.ts';
import { findRepeated, idempotencyRecordOf } from './repeats.ts';
import { withSpool } from './spool.ts';

export type Options = z.output<typeof uploadCapture.input> & { readonly source?: 'link'; readonly maxBytes?: number };

/** `hasCookies` is computed only for files that arrive through an upload link. */
export type UploadResult = Uploaded & { readonly hasCookies?: boolean };

/** Stores an upload. `open` supplies the file, and defaults to the request's own. */
export type Receive = (
  options: Options,
  context: ProjectContext,
  open?: () => Promise<Upload>,
) => Promise<UploadResult>;

async function store(
  queue: UploadQueue,
  options: Options,
  context: ProjectContext,
  upload: Upload,
): Promise<UploadResult> {
  const { project, person, services } = context;
  const { keys, settings } = services;
  const id = randomUUID();
  const defaultName = upload.filename || `capture-${new Date().toISOString().replace(/[-:]|\.\d+/g, '')}`;
  const plain = (options.keepOriginals ?? project.keepOriginals) ? randomKey() : undefined;
  const stored = await withSpool(upload.stream, async (fd, size) => {
    const handleKey = await keys.handleKey(project.key);
    const receipt = upload.idempotencyKey
      ? await idempotencyRecordOf(context, upload.idempotencyKey, fd, handleKey)
      : undefined;
    const repeated = receipt && (await findRepeated(context, receipt));
    if (repeated) return repeated;
    const job = {
      fd,
      files: upload.files ?? [{ size }],
      receipt,
      maxBytes: Math.min(options.maxBytes ?? Infinity, settings.maxUploadBytes),
      disk: services.connection.disk,
      quotaBytes: quotaOf(settings, project),
      project,
      handleKey,
      guessableKey: randomKey(),
      originalsKey: plain && { plain, wrapped: keys.wrap(plain, originalsKeyPlace(project.id, id)) },
      capture: {
        id,
        name: options.name?.trim() || undefined,
        defaultName,
        run: options.run,
        combine: options.combine ?? false,
        branch: options.branch,
        commit: options.commit,
        labels: [...new Set(options.labels)],
        source: options.source ?? ('upload' as const),
        createdBy: person.id,
      },
    };
    try {
      const { main, all, run } = await queue.run(job, context.signal);
      // Only this thread can wrap a key, and it could not know the ids of a run's further captures before.
      if (plain)
        for (const other of all.slice(1))
          await services.sql.begin((sql) =>
            saveOriginalsKey(
              sql,
              { projectKey: project.key, key: other.key },
              keys.wrap(plain, originalsKeyPlace(project.id, other.id)),
            ),
          );
      const { key: _key, ...shown } = main;
      return {
        ...shown,
        url: captureUrl(settings, main.id),
        run,
        captures: run ? all.map((each) => each.id) : undefined,
      };
    } catch (error) {
      // A retry with the same Idempotency-Key may have finished first. The database accepts only one of the two, so
      // return that one.
      return (receipt && (await findRepeated(context, receipt))) ?? Promise.reject(error);
    }
  });
  context.auditIds(stored.id);
  return stored;
}

/** Creates the function that stores uploads. All features that take files must share one, because it holds the queue. */
export function uploadReceiver(services: Services): Receive {
  const queue = new UploadQueue(services);
  let wasFull = false;
  // A vacuum can fail every time, as under a role's `statement_timeout`, and that must not keep uploads out.
  const tryToReclaim = (): Promise<void> => reclaimSpace(services).catch(() => undefined);
  return (options, context, open = context.file) =>
    queue.admit(context.project.key, async () => {
      // Someone may have deleted captures since, and autovacuum would take minutes to notice.
      if (wasFull) await tryToReclaim();
      wasFull = false;
      await requireRoom(context);
      return store(queue, options, context, await open()).catch(async (error: unknown) => {
        if (!(error instanceof ApiError && error.code === 'disk_full')) throw error;
        wasFull = true;
        await tryToReclaim();
        throw error;
      });
    });
}
