import type { Uploaded, uploadCapture } from '@harken/contract';
import type { z } from 'zod';
import type { ProjectContext, Upload } from '../../operation/index.ts';

export type Options = z.output<typeof uploadCapture.input> & { readonly source?: 'link'; readonly maxBytes?: number };

/** `hasCookies` is computed only for files that arrive through an upload link. */
export type Received = Uploaded & { readonly hasCookies?: boolean };

/** Stores an upload. `open` supplies the file, and defaults to the request's own. */
export type Receive = (options: Options, context: ProjectContext, open?: () => Promise<Upload>) => Promise<Received>;
