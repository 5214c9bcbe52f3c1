import { identityOf, isHandle } from '@harken/analyzer';
import { revealSecret } from '@harken/contract';
import { ApiError, type Handler, handle, isOwnerOrAdmin } from '../../operation/index.ts';
import { readTraffic } from '../../operation/read-traffic.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { findCapture, type StoredCapture } from '../../store/captures/find.ts';
import { findOriginalsKey, ORIGINALS_DAYS, openOriginals } from '../../store/handles/originals.ts';

const AGAIN = 'Upload the file again, and choose to keep its originals.';

async function findWrappedKey(sql: Transaction, capture: StoredCapture): Promise<Buffer> {
  const key = await findOriginalsKey(sql, capture);
  if (key && !key.expired) return key.wrapped;
  // A deleted key leaves no trace. So for an old capture, assume that its originals expired.
  const [{ isOld }] = await sql<[{ isOld: boolean }]>`
    select created_at <= now() - make_interval(days => ${ORIGINALS_DAYS}) as "isOld" from captures where key = ${capture.key}
  `;
  if (key || isOld) {
    const message = `Originals are kept for at most ${ORIGINALS_DAYS} days, and this capture is older. ${AGAIN}`;
    throw new ApiError(410, 'originals_expired', message);
  }
  throw new ApiError(409, 'originals_not_kept', `This capture's originals were discarded at upload. ${AGAIN}`);
}

export const reveal: Handler = handle(revealSecret, (input, context) =>
  readTraffic(context, async (sql) => {
    const capture = await findCapture(sql, context, input.capture);
    // Validate the handle before it goes into the audit row, because anything else could be a secret pasted by mistake.
    if (!isHandle(input.handle))
      throw new ApiError(
        400,
        'invalid_argument',
        '`handle` must be a complete handle, such as REDACTED_token_0123456789ab.',
      );
    context.auditIds(input.handle);
    if (!isOwnerOrAdmin(context, capture.createdBy)) {
      const message = "Only the capture's uploader or a project admin can reveal a secret. Ask one of them.";
      throw new ApiError(403, 'not_uploader', message);
    }
    const identity = identityOf(input.handle);
    const value = (await openOriginals(sql, context, capture, await findWrappedKey(sql, capture), [identity])).get(
      identity,
    );
    if (value === undefined) {
      const message =
        'The uploaded file did not contain this secret. It was already redacted in the file, or the handle belongs to another capture. Reveal it in the capture that it came from.';
      throw new ApiError(404, 'no_original', message);
    }
    return { capture: capture.id, handle: input.handle, value };
  }),
);
