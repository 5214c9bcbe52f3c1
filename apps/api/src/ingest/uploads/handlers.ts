import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { importCapture, uploadByLink, uploadCapture } from '@harken/contract';
import { createLink } from '../../identity/links/links.ts';
import { type FeatureFactory, handle, type ProjectContext, type Upload } from '../../operation/index.ts';
import { randomKey } from '../../platform/keys/seal.ts';
import { captureUrl } from '../../store/captures/links.ts';
import { originalsKeyPlace } from '../../store/handles/originals.ts';
import { quotaOf, requireRoom } from '../../store/space/quota.ts';
import { projectOfUploadLink, uploadLinkHandlers } from '../upload-links/handlers.ts';
import { IngestPool } from './queue.ts';
import type { Options, Receive, Received } from './receive.ts';
import { findRepeated, receiptOf } from './repeats.ts';
import { withSpool } from './spool.ts';

const LINK_SECONDS = 15 * 60;

async function store(pool: IngestPool, options: Options, context: ProjectContext, upload: Upload): Promise<Received> {
  const { project, person, services } = context;
  const { keys, settings, connection } = services;
  const id = randomUUID();
  const name =
    options.name?.trim() || upload.filename || `capture-${new Date().toISOString().replace(/[-:]|\.\d+/g, '')}`;
  const plain = (options.keepOriginals ?? project.keepOriginals) ? randomKey() : undefined;
  const stored = await withSpool(upload.stream, async (fd, size) => {
    const handleKey = await keys.handleKey(project.key);
    const receipt = upload.idempotencyKey ? await receiptOf(context, upload.idempotencyKey, fd, handleKey) : undefined;
    const repeated = receipt && (await findRepeated(context, receipt));
    if (repeated) return repeated;
    const job = {
      fd,
      files: upload.files ?? [{ size }],
      receipt,
      maxBytes: Math.min(options.maxBytes ?? Infinity, settings.maxUploadBytes),
      quotaBytes: quotaOf(settings, project),
      connection,
      project,
      handleKey,
      passingKey: randomKey(),
      originalsKey: plain && { plain, wrapped: keys.wrap(plain, originalsKeyPlace(project.id, id)) },
      capture: {
        id,
        name,
        branch: options.branch,
        commit: options.commit,
        labels: [...new Set(options.labels)],
        source: options.source ?? ('upload' as const),
        createdBy: person.id,
      },
    };
    try {
      return { id, url: captureUrl(settings, id), ...(await pool.run(job, context.signal)) };
    } catch (error) {
      // A retry with the same Idempotency-Key may have finished first. The database accepts only one of the two, so
      // return that one.
      return (receipt && (await findRepeated(context, receipt))) ?? Promise.reject(error);
    }
  });
  context.touch(stored.id);
  return stored;
}

export const ingest: FeatureFactory = (services) => {
  const pool = new IngestPool(services);
  const upload: Receive = (options, context, open = context.file) =>
    pool.admit(async () => {
      await requireRoom(context);
      return store(pool, options, context, await open());
    });
  return {
    projectOf: projectOfUploadLink(services),
    handlers: [
      handle(uploadCapture, upload),
      handle(uploadByLink, upload),
      ...uploadLinkHandlers(upload),
      handle(importCapture, async ({ har, ...options }, context) => {
        if (har !== undefined) {
          const uploaded = await upload(options, context, () =>
            Promise.resolve({ stream: Readable.from([Buffer.from(har)]) }),
          );
          return { capture: uploaded.id, ...uploaded };
        }
        const { url, expiresAt } = await createLink(context, uploadByLink, options, {
          seconds: LINK_SECONDS,
          once: true,
        });
        return { uploadUrl: url, expiresAt, notes: ["It takes one file and no token: curl -F file=@FILE 'uploadUrl'"] };
      }),
    ],
  };
};
