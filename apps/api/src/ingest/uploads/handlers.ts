import { Readable } from 'node:stream';
import { importCapture, uploadByLink, uploadCapture } from '@harken/contract';
import { createLink } from '../../identity/links/links.ts';
import { type FeatureFactory, handle } from '../../operation/index.ts';
import type { Receive } from './receive.ts';

const LINK_SECONDS = 15 * 60;

export function uploads(upload: Receive): FeatureFactory {
  return () => ({
    handlers: [
      handle(uploadCapture, upload),
      handle(uploadByLink, upload),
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
        return {
          uploadUrl: url,
          expiresAt,
          notes: ["The link accepts one file and needs no token: curl -F file=@FILE 'uploadUrl'"],
        };
      }),
    ],
  });
}
